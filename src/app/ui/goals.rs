//! A level's goals and how far they have come, for the HUD and the result screen.

use bevy::prelude::*;

use super::{
    Phrase, theme,
    widgets::{each, icon, row, text},
};
use crate::{
    app::{Stage, play::Session, view::Picture},
    rules::{Game, Goal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_progress.in_set(Stage::Show).run_if(resource_exists::<Session>));
}

/// The part of a goal's line that shows while it is met, or while it is not.
#[derive(Component)]
struct Status {
    goal: Goal,
    is_met: bool,
}

/// An icon for each goal, with what is left of it.
pub fn goal_list(game: &Game) -> impl Bundle + use<> {
    let lines = game.goals().iter().copied().map(goal_line);
    (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(14.0) }, each(lines))
}

fn goal_line(goal: Goal) -> impl Bundle {
    let picture = match goal {
        Goal::Score(_) => Picture::File("ui/goal-score"),
        Goal::ClearBoard => Picture::File("ui/goal-clear"),
    };
    (
        row(5.0),
        children![
            icon(picture, 36.0),
            (text(Phrase::number(0u8), theme::LABEL), Status { goal, is_met: false }),
            (icon(Picture::File("ui/check"), 28.0), Status { goal, is_met: true }),
        ],
    )
}

fn show_progress(
    session: Res<Session>,
    mut parts: Query<(&Status, &mut Node, Option<&mut Phrase>)>,
) {
    for (status, node, phrase) in &mut parts {
        let progress = session.game().progress(status.goal);
        let display =
            if progress.is_met() == status.is_met { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        if let Some(mut phrase) = phrase {
            phrase.set_if_neq(Phrase::number(progress.left));
        }
    }
}
