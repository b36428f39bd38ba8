//! The time between a game's end and its result: a win's spare moves are let off as fireworks.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Counsel, Pace, Session};
use crate::{
    app::{Stage, screen::Screen},
    rules::{Outcome, POINTS_FOR_SPARE_MOVE, Phase},
};

/// In seconds. Fireworks flash, so there are under three to the second.
const BETWEEN_FIREWORKS: f32 = 0.35;
const LAST_LOOK: f32 = 0.9;
/// Even a win on the last move is celebrated, and a huge lead does not drag on.
const FIREWORKS: std::ops::RangeInclusive<u32> = 3..=8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Firework>()
        .add_systems(OnEnter(Phase::Ended), begin)
        .add_systems(Update, run.in_set(Stage::Advance));
}

/// One shot of the finale, and what it pays.
#[derive(Message, Clone, Copy)]
pub struct Firework {
    pub points: u64,
}

#[derive(Component)]
pub struct Finale {
    /// The spare moves that have been paid for.
    pub paid: u32,
    fireworks_left: u32,
    wait: f32,
}

impl Finale {
    pub fn points(&self) -> u64 {
        u64::from(self.paid) * POINTS_FOR_SPARE_MOVE
    }
}

fn begin(mut commands: Commands, session: Res<Session>) {
    let game = session.game();
    let (fireworks_left, wait) = match game.outcome() {
        Some(Outcome::Won) => {
            (game.spare_moves().clamp(*FIREWORKS.start(), *FIREWORKS.end()), BETWEEN_FIREWORKS)
        }
        _ => (0, LAST_LOOK),
    };
    commands.spawn((Finale { paid: 0, fireworks_left, wait }, DespawnOnExit(Phase::Ended)));
}

fn run(
    mut finale: Single<&mut Finale>,
    session: Res<Session>,
    counsel: Res<Counsel>,
    time: Res<Time>,
    pace: Pace,
    mut fireworks: MessageWriter<Firework>,
    mut next: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if counsel.is_hopeless || session.game().outcome().is_none() {
        return;
    }
    redraw.write(RequestRedraw);
    finale.wait -= time.delta_secs() * pace.speed();
    if finale.wait > 0.0 {
        return;
    }
    if finale.fireworks_left == 0 {
        next.set(Screen::Result);
        return;
    }
    let moves = (session.game().spare_moves() - finale.paid).div_ceil(finale.fireworks_left);
    fireworks.write(Firework { points: u64::from(moves) * POINTS_FOR_SPARE_MOVE });
    finale.paid += moves;
    finale.fireworks_left -= 1;
    finale.wait = if finale.fireworks_left == 0 { LAST_LOOK } else { BETWEEN_FIREWORKS };
}
