//! What is wrong with a level file, on screen.

use bevy::prelude::*;

use super::{
    Phrase, theme,
    widgets::{button, column, each, go_to, panel, screen, text, well},
};
use crate::{
    app::{screen::Screen, view::Plate},
    level::{LevelError, Problem},
    text::{brief, printable},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::BadLevel), spawn);
}

/// The level that [`Screen::BadLevel`] is about.
#[derive(Resource)]
pub struct BadLevel(pub LevelError);

fn spawn(mut commands: Commands, bad: Res<BadLevel>) {
    commands.spawn((
        screen(Screen::BadLevel),
        children![(
            panel(820.0, 28.0),
            children![
                text("bad-level", theme::NUMBER.coloured(theme::GOLD)),
                text(Phrase::Verbatim(brief(&bad.0.source, 70)), theme::CAPTION),
                problem_list(&bad.0, 3),
                button(Plate::MainButton, "to-title", go_to(Screen::Title)),
            ],
        )],
    ));
}

/// The first `most` problems, and a count of the rest.
pub fn problem_list(error: &LevelError, most: usize) -> impl Bundle + use<> {
    let more = error.problems.len().checked_sub(most).filter(|&more| more > 0);
    let more = more
        .map(|more| text(Phrase::key("more-problems").count("count", more as u64), theme::CAPTION));
    let wide = || Node { width: percent(100), ..column(8.0) };
    (
        wide(),
        children![
            (wide(), each(error.problems.iter().take(most).map(problem))),
            (wide(), each(more))
        ],
    )
}

fn problem(problem: &Problem) -> impl Bundle + use<> {
    let mut lines = vec![text(quoted(&problem.message), theme::BODY.coloured(theme::DANGER))];
    if let Some(place) = &problem.place {
        let at = Phrase::key("problem-place")
            .count("line", place.line as u64)
            .count("column", place.column as u64);
        lines.push(text(
            at.text("text", printable(&place.quote.trim().replace('\t', " "))),
            theme::CAPTION.coloured(theme::INK),
        ));
    }
    lines.extend(problem.help.iter().map(|help| text(quoted(help), theme::CAPTION)));
    (well(), each(lines))
}

/// A message with its backticks, which suit a terminal, turned into quotation marks.
pub fn quoted(message: &str) -> Phrase {
    let marks = ["“", "”"].into_iter().cycle();
    let mut words: String =
        message.split('`').zip(marks).flat_map(|(part, mark)| [part, mark]).collect();
    words.pop();
    Phrase::Verbatim(words)
}
