//! A level's goals and how far they have come, for the HUD and the result screen.

use bevy::prelude::*;

use crate::{
    app::{
        Stage,
        play::Session,
        ui::kit::{Phrase, each, icon, row, text, theme},
        view::{Icon, Picture},
    },
    rules::{Game, Goal, Progress, Tile},
};

const MOST_AT_FULL_SIZE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_progress.in_set(Stage::Fill).run_if(resource_exists::<Session>));
}

/// The number beside a goal's icon, or the badge that replaces it once the goal is decided.
#[derive(Component)]
struct Status(Goal);

/// The picture that a goal's pieces fly to.
#[derive(Component)]
pub(super) struct GoalIcon {
    pub goal: Goal,
    /// Whether the goal still wanted pieces at the end of the last frame.
    pub is_wanted: bool,
}

pub fn picture_of(goal: Goal) -> Picture {
    match goal {
        Goal::Score(_) => Picture::File("ui/goal-score"),
        Goal::Collect(kind, _) => Picture::Gem(kind),
        Goal::Clear(blocker) => Picture::Blocker(blocker, blocker.traits().most_hits.min(2)),
        Goal::Relics => Picture::of_tile(Tile::Relic),
        Goal::ClearBoard => Picture::File("ui/goal-clear"),
        Goal::Protect(_) => Picture::of_tile(Tile::Fragile),
    }
}

/// What a goal asks, in a few words.
pub fn describe(goal: Goal) -> Phrase {
    match goal {
        Goal::Score(points) => {
            Phrase::key("goal-score").text("points", crate::text::grouped(points))
        }
        Goal::Collect(..) => "goal-collect".into(),
        Goal::Clear(blocker) => Phrase::key(format!("goal-clear-{}", blocker.traits().name)),
        Goal::Relics => "goal-relics".into(),
        Goal::ClearBoard => "goal-clear-board".into(),
        Goal::Protect(count) => Phrase::key("goal-protect").count("count", count),
    }
}

/// An icon for each goal, with what is left of it.
pub fn goal_list(game: &Game) -> impl Bundle + use<> {
    let is_crowded = game.goals().len() > MOST_AT_FULL_SIZE;
    let lines = game.goals().iter().map(|&goal| goal_line(goal, is_crowded));
    (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row(0.0) }, each(lines))
}

fn goal_line(goal: Goal, is_crowded: bool) -> impl Bundle {
    let (style, size, width) = match (goal, is_crowded) {
        (_, true) => (theme::SMALL.coloured(theme::INK), 22.0, 58),
        (Goal::Protect(_), _) => (theme::CAPTION.coloured(theme::INK), 34.0, 176),
        (Goal::Score(_), _) => (theme::FIGURE, 34.0, 176),
        _ => (theme::FIGURE, 34.0, 86),
    };
    (
        // Each has its own room, so that nothing moves as the numbers shrink.
        Node { min_width: px(width), ..row(3.0) },
        children![
            (icon(picture_of(goal), size), GoalIcon { goal, is_wanted: true }),
            (text(Phrase::number(0u8), style), Status(goal)),
            (icon(Picture::File("ui/check"), size.min(26.0)), Status(goal)),
        ],
    )
}

fn show_progress(
    session: Res<Session>,
    mut parts: Query<(&Status, &mut Node, Option<&mut Phrase>, Option<&mut Icon>)>,
    mut icons: Query<&mut GoalIcon>,
) {
    for mut icon in &mut icons {
        icon.is_wanted = matches!(session.game().progress(icon.goal), Progress::ToGo(_));
    }
    for (status, node, phrase, icon) in &mut parts {
        let (words, badge) = match session.game().progress(status.0) {
            Progress::ToGo(left) => (Some(Phrase::number(left)), None),
            Progress::Holding(spare) => {
                (Some(Phrase::key("goal-spare").count("count", spare)), None)
            }
            Progress::Met => (None, Some("ui/check")),
            Progress::Broken => (None, Some("ui/cross")),
        };
        let shows_words = phrase.zip(words).map(|(mut phrase, words)| phrase.set_if_neq(words));
        let shows_badge =
            icon.zip(badge).map(|(mut icon, badge)| icon.set_if_neq(Icon(Picture::File(badge))));
        let display =
            if shows_words.or(shows_badge).is_some() { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}
