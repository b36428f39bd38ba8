//! Making puzzles: boards that can be emptied in so many moves, and no fewer.
//!
//! It climbs from a random board, changing a gem at a time and keeping each change that the solver
//! finds no worse. Effort is counted in positions, never in time, so a seed gives the same puzzle
//! on every machine.

use super::{
    Extent, Solution, Survey,
    sketch::{Draft, Part, Parts},
    survey,
};
use crate::{
    level::Level,
    rules::{Board, Cells, Dice, Game, Goal, Goals, Grid, Limits, Rules, Setup, Silent, Size},
};

/// No puzzle has more positions than this, so it is the budget that always decides one.
pub const MOST_PUZZLE_POSITIONS: u32 = 100_000;
/// The effort of a request, unless it is changed: a few seconds, if nothing is found sooner.
pub const DEFAULT_EFFORT: u64 = 16_000_000;
/// Once a puzzle is found, one part in so many of the effort goes on looking for a better one.
const POLISH_SHARE: u64 = 16;
/// Setting up a search costs about as much as this many positions.
const EFFORT_FOR_SEARCH: u64 = 30;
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
    let rules = Rules { refill: false, ..request.sketch.rules };
    let mut climber =
        Climber { request, rules, dice: Dice::new(seed), effort_left: request.effort, best: None };
    while !climber.is_done() {
        climber.climb()?;
    }
    let setup = puzzle_setup(rules, climber.best?.board);
    Some(Level { par: Some(request.par), ..Level::new(format!("Puzzle {seed}"), setup) })
}

fn puzzle_setup(rules: Rules, board: Board) -> Setup {
    let goals = Goals::from_iter([Goal::ClearBoard]);
    Setup { rules, board, dealt: Cells::NONE, limits: Limits::default(), goals }
}

/// How a board falls short of the ideal, the gravest fault first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    moves_off_par: u32,
    idle_parts: usize,
    /// A board with hardly a move to choose from solves itself.
    missing_openings: u32,
    extra_solutions: u32,
}

impl Faults {
    const NO_PUZZLE: Self =
        Self { moves_off_par: u32::MAX, idle_parts: 0, missing_openings: 0, extra_solutions: 0 };

    fn are_tolerable(self) -> bool {
        self.moves_off_par == 0 && self.idle_parts == 0
    }
}

struct Candidate {
    board: Board,
    faults: Faults,
}

struct Climber<'a> {
    request: &'a PuzzleRequest,
    rules: Rules,
    dice: Dice,
    effort_left: u64,
    best: Option<Candidate>,
}

impl Climber<'_> {
    fn is_done(&self) -> bool {
        self.effort_left == 0
            || self.best.as_ref().is_some_and(|best| best.faults == Faults::default())
    }

    /// Improves one random board while it can. `None` if the sketch has no room for the parts.
    fn climb(&mut self) -> Option<()> {
        let mut draft = Draft::new(&self.request.sketch, self.request.parts, &mut self.dice)?;
        let (mut faults, mut fruitless) = (Faults::NO_PUZZLE, 0);
        while fruitless < PATIENCE && !self.is_done() {
            let changed = draft.changed(&mut self.dice);
            let found = self.judge(&changed.board, faults);
            fruitless = if found < faults { 0 } else { fruitless + 1 };
            if found <= faults {
                (draft, faults) = (changed, found);
                self.offer(Candidate { board: draft.board, faults });
            }
        }
        Some(())
    }

    fn offer(&mut self, candidate: Candidate) {
        let is_better = self.best.as_ref().is_none_or(|best| candidate.faults < best.faults);
        if is_better && candidate.faults.are_tolerable() {
            self.best = Some(candidate);
            self.effort_left = self.effort_left.min(self.request.effort / POLISH_SHARE);
        }
    }

    /// The faults of `board`. Its parts are not tested if it is worse than `rival` anyway.
    fn judge(&mut self, board: &Board, rival: Faults) -> Faults {
        let par = self.request.par;
        let mut game = Game::new(&puzzle_setup(self.rules, *board), 0);
        game.settle(&mut Silent);
        let found = self.search(&game);
        let (Solution::Solved(moves), 0) = (found.solution, game.waves()) else {
            return Faults::NO_PUZZLE;
        };
        let mut faults = Faults {
            moves_off_par: par.abs_diff(moves.len() as u32),
            idle_parts: 0,
            missing_openings: par.saturating_add(1).saturating_sub(game.legal_moves().len()),
            extra_solutions: found.shortest_solutions - 1,
        };
        if faults.moves_off_par == 0 && faults <= rival {
            let stripped = Part::ALL.into_iter().filter_map(|part| part.taken_from(board));
            faults.idle_parts = stripped.filter(|&board| self.may_have_par(board)).count();
        }
        faults
    }

    fn may_have_par(&mut self, board: Board) -> bool {
        let limits = Limits { moves: Some(self.request.par), seconds: None };
        let game = Game::new(&Setup { limits, ..puzzle_setup(self.rules, board) }, 0);
        match self.search(&game).solution {
            Solution::Solved(moves) => moves.len() as u32 == self.request.par,
            other => other != Solution::Unsolvable,
        }
    }

    /// A whole search, since its cost does not depend on the order in which moves are listed.
    fn search(&mut self, game: &Game) -> Survey {
        let found = survey(game, MOST_PUZZLE_POSITIONS, Extent::Everything, &mut |_| {});
        self.effort_left =
            self.effort_left.saturating_sub(EFFORT_FOR_SEARCH + u64::from(found.positions));
        found
    }
}
