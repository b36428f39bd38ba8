//! How good a board is as a puzzle.

use super::{Extent, Part, Solution, Survey, survey};
use crate::rules::{Board, Cells, Game, Goal, Goals, Limits, Rules, Setup, Silent};

/// No puzzle has more positions than this, so it is the budget that always decides one.
pub const MOST_PUZZLE_POSITIONS: u32 = 100_000;
/// Setting up a search costs about as much as this many positions.
const EFFORT_FOR_SEARCH: u64 = 30;

/// How a board falls short of the ideal, the gravest fault first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Faults {
    moves_off_par: u32,
    idle_parts: usize,
    /// A board with hardly a move to choose from solves itself.
    missing_openings: u32,
    extra_solutions: u32,
}

impl Faults {
    pub const NO_PUZZLE: Self =
        Self { moves_off_par: u32::MAX, idle_parts: 0, missing_openings: 0, extra_solutions: 0 };

    pub fn are_tolerable(self) -> bool {
        self.moves_off_par == 0 && self.idle_parts == 0
    }
}

pub(super) struct Verdict {
    pub faults: Faults,
    /// The positions that it took to reach.
    pub effort: u64,
    /// Whether the board has few enough positions for a puzzle.
    pub fits: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub rules: Rules,
    pub par: u32,
}

impl Judge {
    pub fn setup(self, board: Board) -> Setup {
        let (rules, goals) = (self.rules, Goals::from_iter([Goal::ClearBoard]));
        Setup { rules, board, dealt: Cells::NONE, limits: Limits::default(), goals }
    }

    /// The parts of `board` are not tested if it is worse than `rival` anyway.
    pub fn verdict(self, board: &Board, rival: Faults) -> Verdict {
        let mut game = Game::new(&self.setup(*board), 0);
        game.settle(&mut Silent);
        let mut effort = 0;
        let found = search(&game, &mut effort);
        let fits = found.solution != Solution::OutOfBudget;
        let (Solution::Solved(moves), 0) = (found.solution, game.waves()) else {
            return Verdict { faults: Faults::NO_PUZZLE, effort, fits };
        };
        let mut faults = Faults {
            moves_off_par: self.par.abs_diff(moves.len() as u32),
            idle_parts: 0,
            missing_openings: self.par.saturating_add(1).saturating_sub(game.legal_moves().len()),
            extra_solutions: found.shortest_solutions - 1,
        };
        if faults.moves_off_par == 0 && faults <= rival {
            let stripped = Part::ALL.into_iter().filter_map(|part| part.taken_from(board));
            faults.idle_parts =
                stripped.filter(|&board| self.may_have_par(board, &mut effort)).count();
        }
        Verdict { faults, effort, fits }
    }

    fn may_have_par(self, board: Board, effort: &mut u64) -> bool {
        let limits = Limits { moves: Some(self.par), seconds: None };
        match search(&Game::new(&Setup { limits, ..self.setup(board) }, 0), effort).solution {
            Solution::Solved(moves) => moves.len() as u32 == self.par,
            other => other != Solution::Unsolvable,
        }
    }
}

/// A whole search, since its cost does not depend on the order in which moves are listed.
fn search(game: &Game, effort: &mut u64) -> Survey {
    let found = survey(game, MOST_PUZZLE_POSITIONS, Extent::Everything, &mut |_| {});
    *effort += EFFORT_FOR_SEARCH + u64::from(found.positions);
    found
}
