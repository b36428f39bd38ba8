//! What games and levels are called on screen.

use super::kit::Phrase;
use crate::{
    level::Level,
    store::{Base, Mode},
    text::brief,
};

const LONGEST_NAME: usize = 28;
const LONGEST_TIP: usize = 80;

/// The name of `level`, as played in `mode`.
pub fn name_of(mode: Mode, level: &Level) -> Phrase {
    match mode {
        Mode::Campaign(_) | Mode::Puzzle(_) | Mode::Daily(_) => {
            Phrase::Translatable { key: key_for("name", level), english: level.name.clone() }
        }
        Mode::FreshPuzzle { .. } => "fresh-puzzle".into(),
        Mode::Free(free) if free.base == Base::Blast => "blast".into(),
        Mode::Free(_) => "classic".into(),

        Mode::Custom => Phrase::Verbatim(brief(&level.name, LONGEST_NAME)),
    }
}

/// The line above a level's name, if it has a place in a series.
pub fn place_of(mode: Mode) -> Option<Phrase> {
    match mode {
        Mode::Campaign(number) => Some(Phrase::key("level-number").count("number", number)),
        Mode::Puzzle(number) => Some(Phrase::key("puzzle-number").count("number", number)),
        Mode::Daily(day) => Some(Phrase::key("daily-date").text("date", day.to_string())),
        Mode::FreshPuzzle { .. } | Mode::Free(_) | Mode::Custom => None,
    }
}

pub fn tip_of(mode: Mode, level: &Level) -> Option<Phrase> {
    let english = brief(level.tip.as_ref()?, LONGEST_TIP);
    Some(match mode {
        Mode::Custom => Phrase::Verbatim(english),
        _ => Phrase::Translatable { key: key_for("tip", level), english },
    })
}

/// Keys go by the English name, so that moving a level keeps its translation.
fn key_for(kind: &str, level: &Level) -> String {
    let words = level
        .name
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.fold(kind.into(), |key, word| format!("{key}-{}", word.to_lowercase()))
}
