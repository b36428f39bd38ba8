//! What the search has to say about the board: a hint, and whether a puzzle can still be won.
//!
//! Both run off the main thread, in entities that end with the `Idle` phase they were asked in.

use std::time::Duration;

use bevy::prelude::*;

use super::{Role, Session};
use crate::{
    app::{
        Stage,
        data::Prefs,
        job::Job,
        wake::{WakeIn, Waker},
    },
    rules::{Move, Outcome, Phase},
    search::{self, Solution},
    store::Mode,
};

/// The campaign's first levels show their first move unasked.
const TUTORIAL_LEVELS: u8 = 3;
const IDLE_BEFORE_HINT: Duration = Duration::from_secs(8);
/// The positions searched before giving up on saying whether a puzzle is lost.
const OUTLOOK_BUDGET: u32 = 500_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counsel>()
        .add_message::<AskForHint>()
        .add_systems(OnEnter(Phase::Idle), look_ahead)
        .add_systems(OnEnter(Phase::Ended), admit_defeat)
        .add_systems(OnExit(Phase::Idle), forget)
        .add_systems(OnExit(Phase::Ended), forget)
        .add_systems(Update, (ask, listen).chain().in_set(Stage::Act));
}

#[derive(Message)]
pub struct AskForHint;

/// What is known about the settled board.
#[derive(Resource, Default)]
pub struct Counsel {
    pub hint: Option<Move>,
    /// Whether the search has proved that the level can no longer be won.
    pub is_hopeless: bool,
    is_asked: bool,
    idle_since: Duration,
}

/// A move to show as the hint when the next game first waits.
#[derive(Resource)]
pub struct Suggestion(pub Move);

enum Answer {
    Hint(Option<Move>),
    Hopeless(bool),
}

fn look_ahead(
    mut commands: Commands,
    session: Res<Session>,
    suggestion: Option<Res<Suggestion>>,
    mut counsel: ResMut<Counsel>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    *counsel = Counsel {
        hint: suggestion.map(|suggestion| suggestion.0),
        idle_since: time.elapsed(),
        ..default()
    };
    commands.remove_resource::<Suggestion>();
    let game = session.game().clone();
    if !game.rules().refill && !game.goals().is_empty() && !session.is_watching() {
        let is_hopeless = move || {
            Answer::Hopeless(matches!(search::solve(&game, OUTLOOK_BUDGET), Solution::Unsolvable))
        };
        commands.spawn((Job::new(&waker, is_hopeless), DespawnOnExit(Phase::Idle)));
    }
}

/// A puzzle that has run out of moves stays on its board, to be undone.
fn admit_defeat(session: Res<Session>, mut counsel: ResMut<Counsel>) {
    let is_puzzle = matches!(session.run().mode(), Mode::Puzzle(_) | Mode::FreshPuzzle { .. });
    counsel.is_hopeless = is_puzzle
        && session.role() == Role::Playing
        && session.game().outcome() != Some(Outcome::Won);
}

fn forget(mut counsel: ResMut<Counsel>) {
    *counsel = default();
}

fn ask(
    mut commands: Commands,
    mut requests: MessageReader<AskForHint>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut counsel: ResMut<Counsel>,
    mut wake: MessageWriter<WakeIn>,
) {
    let is_requested = requests.read().count() > 0;
    if *phase != Phase::Idle || session.game().phase() != Phase::Idle || counsel.is_asked {
        return;
    }
    let is_tutorial = matches!(session.run().mode(), Mode::Campaign(..=TUTORIAL_LEVELS))
        && session.game().tally().moves == 0;
    let wait = (counsel.idle_since + IDLE_BEFORE_HINT).saturating_sub(time.elapsed());
    let is_offered =
        !session.is_watching() && (is_tutorial || (prefs.idle_hints && wait.is_zero()));
    if is_requested || is_offered {
        counsel.is_asked = true;
        let game = session.game().clone();
        commands.spawn((
            Job::new(&waker, move || Answer::Hint(search::hint(&game))),
            DespawnOnExit(Phase::Idle),
        ));
    } else if prefs.idle_hints && !wait.is_zero() {
        wake.write(WakeIn(wait));
    }
}

fn listen(mut jobs: Query<&mut Job<Answer>>, mut counsel: ResMut<Counsel>) {
    for answer in jobs.iter_mut().filter_map(|mut job| job.take()) {
        match answer {
            Answer::Hint(hint) => counsel.hint = hint,
            Answer::Hopeless(is_hopeless) => counsel.is_hopeless = is_hopeless,
        }
    }
}
