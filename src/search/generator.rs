//! Making puzzles: boards that can be emptied in so many moves, and no fewer.
//!
//! It climbs from a random board, changing a gem at a time and keeping each change that the solver
//! finds no worse. Effort is counted in positions, never in time, so a seed gives the same puzzle
//! on every machine.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::{
    judge::{Faults, Judge, Verdict},
    sketch::{Draft, Parts},
};
use crate::{
    level::Level,
    rules::{Board, Dice, Goals, Grid, Limits, Rules, Setup, Size},
};

/// The effort of a request, unless it is changed: a few seconds, if nothing is found sooner.
pub const DEFAULT_EFFORT: u64 = 16_000_000;
/// Once a puzzle is found, one part in so many of the effort goes on looking for a better one.
const POLISH_SHARE: u64 = 16;
/// One part in so many of the effort shows whether every board has too many positions to be a puzzle.
const SOUNDING_SHARE: u64 = 16;
/// The changes in a row that may bring no gain before a climb starts afresh.
const PATIENCE: u32 = 200;

/// What a puzzle is to be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    /// Its rules and board. The gems left to chance are chosen, and the rest stays as it is.
    pub sketch: Setup,
    /// The length of its shortest solution.
    pub par: u32,
    /// What to add to the sketch, at random places.
    pub parts: Parts,
    /// The most positions to search in all.
    pub effort: u64,
}

impl PuzzleRequest {
    /// A full rectangle of plain gems, under Blast's rules.
    pub fn new(size: Size, kinds: u8, par: u32) -> Self {
        let sketch = Setup {
            rules: Rules { kinds, ..Rules::default() },
            board: Board::new(Grid::new(size)),
            dealt: size.cells().collect(),
            limits: Limits::default(),
            goals: Goals::new(),
        };
        Self { sketch, par, parts: Parts::default(), effort: DEFAULT_EFFORT }
    }
}

/// A puzzle that meets `request`, or `None` if its effort finds none.
///
/// The board holds no match, and taking away its walls, its crates or its specials changes its par.
pub fn generate(request: &PuzzleRequest, seed: u64) -> Option<Level> {
    generate_in_parallel(request, seed, 1, &|_| {})
}

/// The same puzzle as [`generate`] gives, judging so many `boards_at_once` on rayon's threads.
///
/// `watch` hears of each piece of effort as it is spent.
pub fn generate_in_parallel(
    request: &PuzzleRequest,
    seed: u64,
    boards_at_once: usize,
    watch: &dyn Fn(u64),
) -> Option<Level> {
    let judge = Judge { rules: Rules { refill: false, ..request.sketch.rules }, par: request.par };
    let mut climber = Climber {
        request,
        judge,
        boards_at_once: boards_at_once.max(1),
        dice: Dice::new(seed),
        effort_left: request.effort,
        any_fitted: false,
        best: None,
    };
    while !climber.is_done() {
        climber.climb(watch)?;
    }
    let setup = judge.setup(climber.best?.draft.board);
    Some(Level { par: Some(request.par), ..Level::new(format!("Puzzle {seed}"), setup) })
}

#[derive(Clone, Copy)]
struct Candidate {
    draft: Draft,
    faults: Faults,
}

/// A change that has been judged ahead of its turn.
struct Trial {
    draft: Draft,
    verdict: Verdict,
    /// As they were just after it was drawn, so that trials which go unused leave no trace.
    dice: Dice,
}

struct Climber<'a> {
    request: &'a PuzzleRequest,
    judge: Judge,
    boards_at_once: usize,
    dice: Dice,
    effort_left: u64,
    any_fitted: bool,
    best: Option<Candidate>,
}

impl Climber<'_> {
    fn is_done(&self) -> bool {
        let spent = self.request.effort - self.effort_left;
        let is_hopeless = !self.any_fitted && spent > self.request.effort / SOUNDING_SHARE;
        self.effort_left == 0
            || is_hopeless
            || self.best.is_some_and(|best| best.faults == Faults::default())
    }

    /// Improves one random board while it can. `None` if the sketch has no room for the parts.
    fn climb(&mut self, watch: &dyn Fn(u64)) -> Option<()> {
        let draft = Draft::new(&self.request.sketch, self.request.parts, &mut self.dice)?;
        let mut held = Candidate { draft, faults: Faults::NO_PUZZLE };
        let (mut trials, mut fruitless) = (VecDeque::new(), 0);
        while fruitless < PATIENCE && !self.is_done() {
            let Some(Trial { draft, verdict: Verdict { faults, effort, fits }, dice }) =
                trials.pop_front()
            else {
                trials = self.try_changes(&held);
                continue;
            };
            self.dice = dice;
            self.any_fitted |= fits;
            self.effort_left = self.effort_left.saturating_sub(effort);
            watch(effort);
            fruitless = if faults < held.faults { 0 } else { fruitless + 1 };
            if faults <= held.faults && faults != Faults::NO_PUZZLE {
                held = Candidate { draft, faults };
                self.offer(held);
                trials.clear();
            }
        }
        Some(())
    }

    /// Most changes are turned down, so judging the next few at once wastes little.
    fn try_changes(&self, held: &Candidate) -> VecDeque<Trial> {
        // The neighbours of a board that cannot be won are no better a bet than a fresh one.
        let change = if held.faults == Faults::NO_PUZZLE { Draft::redrawn } else { Draft::changed };
        let (judge, mut dice) = (self.judge, self.dice.clone());
        let draw = |_| (change(held.draft, &mut dice), dice.clone());
        let changes: Vec<_> = (0..self.boards_at_once).map(draw).collect();
        let trial = |(draft, dice): (Draft, Dice)| Trial {
            verdict: judge.verdict(&draft.board, held.faults),
            draft,
            dice,
        };
        changes.into_par_iter().map(trial).collect()
    }

    fn offer(&mut self, candidate: Candidate) {
        let is_better = self.best.is_none_or(|best| candidate.faults < best.faults);
        if is_better && candidate.faults.are_tolerable() {
            self.best = Some(candidate);
            self.effort_left = self.effort_left.min(self.request.effort / POLISH_SHARE);
        }
    }
}
