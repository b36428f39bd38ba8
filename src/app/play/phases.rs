//! Each phase of the rules as a Bevy state.
//!
//! Entering a phase runs that step of the rules, there and then, and applies what it reports to
//! the tiles. When no tile is busy any more, the state moves to the phase that the rules named.

use bevy::{
    ecs::system::SystemParam, prelude::*, state::state::FreelyMutableState, window::RequestRedraw,
};

use super::{Fixture, Session, Stepping, TileState, fixtures::Fixtures, tiles::Tiles};
use crate::{
    app::{Stage, screen::Screen},
    rules::{Blocker, Event, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .add_message::<Happened>()
        .add_systems(OnEnter(Phase::Swapping), swap_tiles.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Matching), detect_matches.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Exploding), mark_explosions.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Falling), apply_gravity.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Spawning), spawn_tiles.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::CascadeCheck), check_cascade.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Creeping), spread_creeper.in_set(PhaseStep))
        .add_systems(OnEnter(Phase::Shuffling), shuffle_tiles.in_set(PhaseStep))
        .add_systems(Update, advance_phase.in_set(Stage::Advance));
}

// Written out rather than derived, because `rules` does not import Bevy.
impl States for Phase {
    const DEPENDENCY_DEPTH: usize = Screen::DEPENDENCY_DEPTH + 1;
}

impl FreelyMutableState for Phase {}

impl SubStates for Phase {
    type SourceStates = Screen;

    fn should_exist(screen: Screen) -> Option<Self> {
        (screen == Screen::Playing).then_some(Self::CascadeCheck)
    }
}

/// The systems that run a step of the rules.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PhaseStep;

/// An event of the rules, passed on for effects and messages.
#[derive(Message, Clone, Copy, Deref)]
pub struct Happened(pub Event);

#[derive(SystemParam)]
struct Turn<'w> {
    session: ResMut<'w, Session>,
    happened: MessageWriter<'w, Happened>,
}

impl Turn<'_> {
    fn step(&mut self) -> Vec<Event> {
        let events = self.session.step();
        self.happened.write_batch(events.iter().copied().map(Happened));
        events
    }
}

fn swap_tiles(mut turn: Turn, mut tiles: Tiles) {
    for event in turn.step() {
        match event {
            Event::Swapped(swap) => tiles.swap(swap),
            Event::SlidBack(swap) => tiles.rebound(swap),
            _ => {}
        }
    }
}

fn detect_matches(mut turn: Turn, mut tiles: Tiles) {
    for event in turn.step() {
        if let Event::Matched(cells) = event {
            tiles.mark_matched(cells);
        }
    }
}

fn mark_explosions(mut turn: Turn, mut tiles: Tiles, mut fixtures: Fixtures) {
    for event in turn.step() {
        if let Event::Exploded(wave) = event {
            tiles.explode(&wave);
            fixtures.damage(wave.hits, turn.session.game().board());
        }
    }
}

fn apply_gravity(mut turn: Turn, mut tiles: Tiles) {
    for event in turn.step() {
        if let Event::Fell(fall) = event {
            tiles.drop(&fall);
        }
    }
}

fn spawn_tiles(mut turn: Turn, mut tiles: Tiles) {
    for event in turn.step() {
        if let Event::Spawned(cells) = event {
            tiles.refill(cells, turn.session.game().board());
        }
    }
}

/// The rules choose between another wave and the end of the turn. No tile changes.
fn check_cascade(mut turn: Turn) {
    turn.step();
}

fn spread_creeper(mut turn: Turn, mut tiles: Tiles, mut fixtures: Fixtures) {
    for event in turn.step() {
        if let Event::Crept(cell) = event {
            tiles.smother(cell);
            fixtures.spawn(Fixture { cell, blocker: Blocker::Creeper, hits: 1 });
        }
    }
}

fn shuffle_tiles(mut turn: Turn, mut tiles: Tiles) {
    for event in turn.step() {
        if let Event::Shuffled(_) = event {
            tiles.rearrange(turn.session.game().board());
        }
    }
}

fn advance_phase(
    session: Res<Session>,
    tiles: Query<&TileState>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    next_screen: Res<NextState<Screen>>,
    mut stepping: ResMut<Stepping>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_leaving =
        !matches!((&*next_screen, &*next_phase), (NextState::Unchanged, NextState::Unchanged));
    if session.game().phase() == **phase || is_leaving {
        return;
    }
    // The step view does not stop for the deal, or for a board that undo has brought back.
    let is_turn = !phase.is_settled() && session.is_mid_turn();
    if !tiles.iter().any(TileState::is_busy) && (!is_turn || stepping.lets_through()) {
        next_phase.set(session.game().phase());
    }
    if !stepping.is_held {
        redraw.write(RequestRedraw);
    }
}
