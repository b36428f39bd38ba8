//! What a level asks for, and how a game ends.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Game, Word};

/// The most goals that a level may set.
pub const MAX_GOALS: usize = 8;

/// A level's goals. They are held inline so that cloning a game allocates nothing.
pub type Goals = ArrayVec<Goal, MAX_GOALS>;

/// One thing that must hold for a level to be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    /// Reach this score.
    Score(u64),
    /// Leave no gem on the board.
    ClearBoard,
}

/// How far a game has come with one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The points or pieces still to go.
    pub left: u64,
}

impl Progress {
    #[inline(always)]
    pub fn is_met(self) -> bool {
        self.left == 0
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Outcome {
    Won,
    Lost(Loss),
    /// A game with no goals reached its limit.
    Finished,
    /// No move is legal, and no reshuffle can help.
    Stuck,
}

/// Why a game with goals was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Loss {
    OutOfMoves,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "won",
            Self::Lost(Loss::OutOfMoves) => "out of moves",
            Self::Finished => "finished",
            Self::Stuck => "stuck",
        })
    }
}

impl<W: Word> Game<W> {
    #[inline(always)]
    pub fn progress(&self, goal: Goal) -> Progress {
        let left = match goal {
            Goal::Score(target) => target.saturating_sub(self.tally.score),
            Goal::ClearBoard => self.board.gems().len().into(),
        };
        Progress { left }
    }

    /// The end that the goals and limits call for on a settled board. A win beats the limit.
    #[inline(always)]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let has_goals = !self.goals.is_empty();
        if has_goals && self.goals.iter().all(|&goal| self.progress(goal).is_met()) {
            Some(Outcome::Won)
        } else if self.moves_left() == Some(0) {
            Some(if has_goals { Outcome::Lost(Loss::OutOfMoves) } else { Outcome::Finished })
        } else {
            None
        }
    }
}
