//! The screen after a game.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Phrase,
    goals::goal_list,
    pause::deal_again,
    theme,
    widgets::{button, go_to, panel, row, screen, text, well},
};
use crate::{
    app::{Stage, play::Session, screen::Screen, view::Plate},
    rules::{Loss, Outcome, Phase},
};

/// The seconds for which the last board stays in view.
const LAST_LOOK: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), |mut commands: Commands| {
        commands.spawn((
            LastLook(Timer::from_seconds(LAST_LOOK, TimerMode::Once)),
            DespawnOnExit(Phase::Ended),
        ));
    })
    .add_systems(Update, leave_board.in_set(Stage::Advance))
    .add_systems(OnEnter(Screen::Result), spawn);
}

#[derive(Component)]
struct LastLook(Timer);

fn leave_board(
    mut look: Single<&mut LastLook>,
    time: Res<Time>,
    mut next: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if look.0.tick(time.delta()).is_finished() {
        next.set(Screen::Result);
    }
}

fn spawn(mut commands: Commands, session: Res<Session>) {
    let (game, tally) = (session.game(), session.game().tally());
    let verdict = match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost(Loss::OutOfMoves)) => "out-of-moves",
        Some(Outcome::Lost(Loss::OutOfTime)) => "out-of-time",
        Some(Outcome::Lost(Loss::Breakage)) => "breakage",
        Some(Outcome::Finished) if game.moves_left() != Some(0) => "time-up",
        Some(Outcome::Stuck) => "stuck",
        Some(Outcome::Finished) | None => "finished",
    };
    let screen = commands.spawn(screen(Screen::Result)).id();
    commands.spawn((panel(500.0, 32.0), ChildOf(screen))).with_children(|panel| {
        panel.spawn(text(Phrase::key(format!("result-{verdict}")), theme::HEADING));
        panel.spawn(text(Phrase::key(format!("result-{verdict}-why")), theme::BODY));
        if !game.goals().is_empty() {
            panel.spawn((well(), children![goal_list(game)]));
        }
        panel.spawn(figure("score", tally.score, theme::HEADING.coloured(theme::INK)));
        panel.spawn((
            Node { width: percent(100), margin: UiRect::bottom(px(8)), ..row(10.0) },
            children![
                figure("moves-played", tally.moves.into(), theme::LABEL),
                figure("tiles-cleared", tally.cleared, theme::LABEL),
                figure("best-cascade", tally.longest_cascade.into(), theme::LABEL),
            ],
        ));
        panel.spawn(button(Plate::MainButton, "play-again", deal_again));
        panel.spawn(button(Plate::Button, "to-title", go_to(Screen::Title)));
    });
}

fn figure(label: &'static str, value: u64, style: theme::Style) -> impl Bundle {
    (well(), children![text(label, theme::CAPTION), text(Phrase::number(value), style)])
}
