//! Damaged level files: each is refused with a short report, or else can be played.

use std::{env, panic, path::Path};

use blastfall::{
    level::{Level, review},
    rules::{Dice, Game},
};

use crate::{
    common::random_levels::random_level,
    support::{any_move, settle, turn},
};

/// Set this variable to a number of files for a longer run.
const COUNT_VARIABLE: &str = "BLASTFALL_MUTATIONS";
const USUAL_COUNT: u64 = 3000;

const SYMBOLS: &str = "()[]{},:\"'\\/ \t\r\n0123456789AaHhz?.#=%$!-^*@&~_|关é\u{1b}\u{9b}\u{feff}";
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "//", "/*", "*/", "r#", "r#\"", "\\u{41}", "\\\n", "None", "Some(", "-1", "1e9", "0x10", "255",
    "4294967295", "18446744073709551615", "#![enable(implicit_some)]", "rows: 16,", "kinds: 3,",
    "moves: 4294967295,", "seconds: 1,", "par: 1,", "stars: (two: 1, three: 2),", "tip: \"\",",
    "Relics,", "ClearBoard,", "Protect(0),", "Collect(H, 1),", "Score(18446744073709551615),",
];

fn mutated(seed: u64) -> String {
    let mut text: Vec<char> = random_level(seed).to_string().chars().collect();
    let symbols: Vec<char> = SYMBOLS.chars().collect();
    let mut dice = Dice::new(!seed);
    let mut below = |count: usize| dice.below(count as u32) as usize;
    for _ in 0..=below(3) {
        let at = below(text.len());
        let end = text.len().min(at + 1 + below(8));
        // Words are mostly of use where a value or a key may begin.
        let gap = (at..text.len()).find(|&n| "([,".contains(text[n])).map_or(at, |n| n + 1);
        let (place, replacement) = match below(5) {
            0 => (at..at + 1, vec![symbols[below(symbols.len())]]),
            1 => (at..at, vec![symbols[below(symbols.len())]]),
            2 => (gap..gap, WORDS[below(WORDS.len())].chars().collect()),
            3 => (at..at, text[at..end].to_vec()),
            _ => (at..end, Vec::new()),
        };
        text.splice(place, replacement);
    }
    text.into_iter().collect()
}

/// Returns whether the text was a level.
fn refuse_or_play(text: &str, seed: u64) -> bool {
    let level = match Level::parse(text, Path::new("test.ron")) {
        Ok(level) => level,
        Err(error) => {
            let report = error.to_string();
            assert!(!report.is_empty() && report.len() < 1000 * error.problems.len());
            assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
            return false;
        }
    };
    assert_eq!(Level::parse(&level.to_string(), Path::new("test.ron")).as_ref(), Ok(&level));
    review(&level.setup);
    let (mut game, mut dice) = (Game::new(&level.setup, seed), Dice::new(seed));
    settle(&mut game);
    while let Some(choice) = any_move(&game, &mut dice).filter(|_| game.tally().moves < 5) {
        turn(&mut game, choice);
    }
    assert!(game.outcome().is_some() || game.tally().moves == 5);
    true
}

#[test]
fn a_damaged_level_is_refused_or_played() {
    let count = env::var(COUNT_VARIABLE).map_or(USUAL_COUNT, |count| count.parse().unwrap());
    let is_level = |&seed: &u64| {
        let text = mutated(seed);
        panic::catch_unwind(|| refuse_or_play(&text, seed))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{text}"))
    };
    let played = (0..count).filter(is_level).count() as u64;
    assert!((count / 20..count / 2).contains(&played), "{played} of {count} were levels");
}
