//! The game being played, and how one starts.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        Stage,
        job::Job,
        screen::{Pause, Screen},
        wake::Waker,
    },
    level::Level,
    rules::{Event, Game, Move, MoveError, Phase},
    store::{Mode, Run},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstSeed>()
        .add_observer(start_game)
        .add_systems(Update, start_when_ready.in_set(Stage::Input));
}

/// Why the board is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A game that is saved, and counts.
    Playing,
    /// A replay, which has shown so many moves.
    Watching { moves: usize },
    /// A level from the workshop. Nothing is saved.
    Trying,
}

/// Trigger this to leave whatever is showing for a game.
#[derive(Event)]
pub struct StartGame {
    pub run: Run,
    pub role: Role,
}

impl StartGame {
    pub fn playing(run: Run) -> Self {
        Self { run, role: Role::Playing }
    }
}

/// The seed from the command line, until a game has used it.
#[derive(Resource, Default)]
pub struct FirstSeed(pub Option<u64>);

impl FirstSeed {
    /// The seed for a new deal. A small one keeps the game's code short.
    pub fn take_or_roll(&mut self) -> u64 {
        self.0.take().unwrap_or_else(|| rand::random_range(0..1 << 25))
    }
}

/// Starts a built-in game, with a new deal unless there is a `seed`.
pub fn start_mode(world: &mut World, mode: Mode, seed: Option<u64>) {
    let seed = seed.unwrap_or_else(|| match mode {
        Mode::Daily(day) => day.seed(),
        _ => world.resource_mut::<FirstSeed>().take_or_roll(),
    });
    let make = move || Some(Run::new(mode, mode.level(seed)?, seed));
    if matches!(mode, Mode::FreshPuzzle { .. }) {
        // Leaving the screen gives up the wait.
        let screen = *world.resource::<State<Screen>>().get();
        world.spawn((Job::new(world.resource::<Waker>(), make), DespawnOnExit(screen)));
    } else if let Some(run) = make() {
        world.trigger(StartGame::playing(run));
    }
}

fn start_when_ready(mut commands: Commands, mut jobs: Query<&mut Job<Option<Run>>>) {
    if let Some(run) = jobs.iter_mut().find_map(|mut job| job.take()?) {
        commands.trigger(StartGame::playing(run));
    }
}

/// The game in hand. It stays after the game ends, for the result screen.
///
/// The window steps `game` one phase at a time. `run` is its record: it takes each move at once, so
/// that a save never waits for an animation.
#[derive(Resource)]
pub struct Session {
    run: Run,
    game: Game,
    role: Role,
    /// The time played. The rules hear of it only between turns, as they do in a replay.
    clock: Duration,
    is_mid_turn: bool,
    /// Whether `run` has changed since it was last saved.
    pub(super) is_unsaved: bool,
    pub(super) is_record: bool,
}

impl Session {
    fn new(run: Run, role: Role) -> Self {
        let game = match role {
            Role::Watching { moves: moves @ 1.. } => run.game_after(moves),
            // From the deal, so that a match written in the level is seen to go off.
            Role::Watching { .. } => run.opening(),
            _ if run.game().tally().moves == 0 && run.game().tally().clock.is_zero() => {
                run.opening()
            }
            _ => run.game().clone(),
        };
        Self {
            clock: game.tally().clock,
            run,
            game,
            role,
            is_mid_turn: false,
            is_unsaved: true,
            is_record: false,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn level(&self) -> &Level {
        self.run.level()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.role, Role::Watching { .. })
    }

    /// Whether the game has beaten the player's best.
    pub fn is_record(&self) -> bool {
        self.is_record
    }

    pub fn time_left(&self) -> Option<Duration> {
        let untold = self.clock.saturating_sub(self.game.tally().clock);
        self.game.time_left().map(|left| left.saturating_sub(untold))
    }

    pub(super) fn is_on_the_clock(&self) -> bool {
        self.game.time_left().is_some()
            && self.run.game().outcome().is_none()
            && !self.is_watching()
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.clock += time.min(self.time_left().unwrap_or_default());
        if self.game.phase() == Phase::Idle {
            let clock = Duration::from_millis(self.clock.as_millis() as u64);
            self.game.set_clock(clock);
            self.run.set_clock(clock);
            self.is_unsaved |= self.game.outcome().is_some();
        }
    }

    pub(super) fn attempt(&mut self, choice: Move) -> Result<(), MoveError> {
        self.game.attempt(choice)?;
        self.is_unsaved |= self.run.play(choice).is_ok();
        Ok(())
    }

    /// Whether the last step was part of a turn, and so had something to show.
    pub(super) fn is_mid_turn(&self) -> bool {
        self.is_mid_turn
    }

    pub(super) fn step(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.is_mid_turn = !self.game.phase().is_settled() && self.game.last_move().is_some();
        self.game.step(&mut events);
        events
    }

    /// The move that a replay shows next.
    pub fn upcoming(&self) -> Option<Move> {
        let Role::Watching { moves } = self.role else { return None };
        self.run.moves().get(moves).map(|played| played.choice)
    }

    /// Begins a replay's next move. After the last, it runs the clock down as the game did.
    pub(super) fn replay_move(&mut self) {
        let Role::Watching { moves } = &mut self.role else { return };
        let played = self.run.moves().get(*moves);
        self.clock = played.map_or(self.run.game().tally().clock, |played| played.clock);
        self.game.set_clock(self.clock);
        if played.is_some_and(|played| self.game.play(played.choice).is_ok()) {
            *moves += 1;
        }
    }

    /// Goes back a move, and says whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        match &mut self.role {
            Role::Watching { moves: 0 } => false,
            Role::Watching { moves } => {
                *moves -= 1;
                self.game = self.run.game_after(*moves);
                self.clock = self.game.tally().clock;
                true
            }
            _ => self.follow_run(Run::undo),
        }
    }

    pub(super) fn redo(&mut self) -> bool {
        !self.is_watching() && self.follow_run(Run::redo)
    }

    fn follow_run(&mut self, change: fn(&mut Run) -> bool) -> bool {
        let has_changed = change(&mut self.run);
        if has_changed {
            self.game = self.run.game().clone();
            self.clock = self.clock.max(self.game.tally().clock);
            (self.is_unsaved, self.is_record) = (true, false);
        }
        has_changed
    }
}

/// A session that waits for the old one's entities to be despawned.
#[derive(Resource)]
struct Upcoming(Session);

fn start_game(start: On<StartGame>, mut commands: Commands) {
    commands.insert_resource(Upcoming(Session::new(start.run.clone(), start.role)));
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
