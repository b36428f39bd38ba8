//! Undo and redo, and the transport of a replay.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Role, Session, StartGame, Stepping, counsel::Suggestion, fixtures::Fixtures, tiles::Tiles,
};
use crate::{
    app::{Stage, screen::Screen},
    rules::{Move, Phase},
    store::Run,
};

/// The seconds for which a replay shows the aim of each move.
const AIM_TIME: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Seek>()
        .init_resource::<Playback>()
        .add_systems(
            Update,
            (seek, run_replay.run_if(in_state(Phase::Idle))).chain().in_set(Stage::Act),
        )
        .add_systems(OnExit(Screen::Playing), |mut seeks: ResMut<Messages<Seek>>| seeks.clear());
}

/// A step through the game's moves.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Back,
    Forward,
}

/// How a replay is running.
#[derive(Resource, Default)]
pub struct Playback {
    pub is_running: bool,
    /// The single steps that have been asked for, and not yet shown.
    steps: usize,
    aimed_for: f32,
}

/// Plays `run` back from its start.
pub fn watch(world: &mut World, run: Run) {
    world.insert_resource(Playback { is_running: true, ..default() });
    world.trigger(StartGame { run, role: Role::Watching { moves: 0 } });
}

/// Shows `run` stopped after so many `moves`, with a `better` move than the one that came next.
pub fn review(world: &mut World, run: Run, moves: usize, better: Move) {
    world.insert_resource(Playback::default());
    world.insert_resource(Suggestion(better));
    world.trigger(StartGame { run, role: Role::Watching { moves } });
}

pub(super) fn seek(
    mut seeks: MessageReader<Seek>,
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    mut stepping: ResMut<Stepping>,
    mut tiles: Tiles,
    mut fixtures: Fixtures,
    mut next: ResMut<NextState<Phase>>,
) {
    let mut has_jumped = false;
    for seek in seeks.read() {
        *playback = Playback { steps: playback.steps, ..default() };
        match seek {
            Seek::Back => has_jumped |= session.undo(),
            Seek::Forward if stepping.is_held => stepping.may_go_on = true,
            Seek::Forward if session.is_watching() => playback.steps += 1,
            Seek::Forward => has_jumped |= session.redo(),
        }
    }
    if has_jumped {
        (playback.steps, stepping.is_held) = (0, false);
        tiles.restore(session.game().board());
        fixtures.restore(session.game().board());
        // As for a resumed game: the step does nothing, and the phase waits for the new tiles.
        next.set(Phase::CascadeCheck);
    }
}

fn run_replay(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    next: Res<NextState<Phase>>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_waiting = session.game().phase() == Phase::Idle && matches!(*next, NextState::Unchanged);
    if !session.is_watching() || !is_waiting || !(playback.is_running || playback.steps > 0) {
        return;
    }
    redraw.write(RequestRedraw);
    playback.aimed_for += time.delta_secs();
    if playback.steps > 0 || playback.aimed_for >= AIM_TIME {
        let is_running = playback.is_running && session.upcoming().is_some();
        *playback =
            Playback { is_running, steps: playback.steps.saturating_sub(1), aimed_for: 0.0 };
        session.replay_move();
    }
}
