//! The game being played, and how one starts.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::screen::{Pause, Screen},
    level::Level,
    rules::{Event, Game, Move, MoveError, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstSeed>().add_observer(start_game);
}

/// Trigger this to leave whatever is showing for a new game.
#[derive(Event)]
pub struct StartGame {
    pub level: Level,
    /// `None` for a new deal.
    pub seed: Option<u64>,
}

impl StartGame {
    pub fn new(level: Level) -> Self {
        Self { level, seed: None }
    }
}

/// The seed from the command line, until a game has used it.
#[derive(Resource, Default)]
pub struct FirstSeed(pub Option<u64>);

/// The game in hand. It stays after the game ends, for the result screen.
#[derive(Resource)]
pub struct Session {
    level: Level,
    seed: u64,
    game: Game,
}

impl Session {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn is_on_the_clock(&self) -> bool {
        self.game.time_left().is_some_and(|left| !left.is_zero()) && self.game.outcome().is_none()
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.game.set_clock(self.game.tally().clock + time);
    }

    pub(super) fn attempt(&mut self, choice: Move) -> Result<(), MoveError> {
        self.game.attempt(choice)
    }

    pub(super) fn step(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.game.step(&mut events);
        events
    }
}

/// A session that waits for the old one's entities to be despawned.
#[derive(Resource)]
struct Upcoming(Session);

fn start_game(start: On<StartGame>, mut commands: Commands, mut first_seed: ResMut<FirstSeed>) {
    let seed = start.seed.or(first_seed.0.take()).unwrap_or_else(|| rand::random::<u32>().into());
    let game = Game::new(&start.level.setup, seed);
    commands.insert_resource(Upcoming(Session { level: start.level.clone(), seed, game }));
    // From one game straight to another the sub-states live on, so they are reset too.
    commands.set_state(Screen::Playing);
    commands.set_state(Pause::Running);
    commands.set_state(Phase::CascadeCheck);
}

pub(super) fn begin(world: &mut World) {
    if let Some(Upcoming(session)) = world.remove_resource() {
        world.insert_resource(session);
    }
}
