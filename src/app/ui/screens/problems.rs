//! What is wrong with a level file, on screen.

use bevy::prelude::*;

use crate::{
    app::{
        screen::Screen,
        ui::kit::{AddPage, Composed, Phrase, Ui, button, each, go_to, panel, text, theme, well},
    },
    level::{LevelError, Problem},
    text::{brief, printable},
};

const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::BadLevel, Composed::once(compose));
}

/// The level that [`Screen::BadLevel`] is about.
#[derive(Resource)]
pub struct BadLevel(pub LevelError);

fn compose(world: &World, ui: &mut Ui) {
    let LevelError { source, problems } = &world.resource::<BadLevel>().0;
    ui.spawn(panel(860.0, 28.0)).with_children(|ui| {
        ui.spawn(text("bad-level", theme::TITLE));
        ui.spawn(text(Phrase::Verbatim(brief(source, 70)), theme::CAPTION));
        problems.iter().take(MOST_SHOWN).for_each(|shown| _ = ui.spawn(problem(shown)));
        if let more @ 1.. = problems.len().saturating_sub(MOST_SHOWN) {
            ui.spawn(text(
                Phrase::key("more-problems").count("count", more as u64),
                theme::CAPTION,
            ));
        }
        button("to-title", go_to(Screen::Title)).main().back().spawn(ui);
    });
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
