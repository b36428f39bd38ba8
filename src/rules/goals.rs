//! What a level asks for, and how a game ends.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Blocker, Cells, Game, Kind, Word};

/// The most goals that a level may set.
pub const MAX_GOALS: usize = 8;

/// A level's goals. They are held inline so that cloning a game allocates nothing.
pub type Goals = ArrayVec<Goal, MAX_GOALS>;

/// One thing that must hold for a level to be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    /// Reach this score.
    Score(u64),
    /// Clear so many gems of a kind.
    Collect(Kind, u32),
    /// Leave none of a blocker.
    Clear(Blocker),
    /// Bring every relic to the bottom.
    Relics,
    /// Leave no gem on the board.
    ClearBoard,
    /// Break no more than so many fragile tiles. As the only goal, it is won by lasting to the limit.
    Protect(u32),
}

impl Goal {
    /// The goal's type, as a level file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score(_) => "Score",
            Self::Collect(..) => "Collect",
            Self::Clear(_) => "Clear",
            Self::Relics => "Relics",
            Self::ClearBoard => "ClearBoard",
            Self::Protect(_) => "Protect",
        }
    }

    /// Whether it is met by keeping something whole, rather than by reaching something.
    #[inline(always)]
    pub fn protects(self) -> bool {
        matches!(self, Self::Protect(_))
    }

    /// Whether the two ask for the same thing, if in different amounts.
    pub fn has_aim_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Collect(a, _), Self::Collect(b, _)) => a == b,
            (Self::Clear(a), Self::Clear(b)) => a == b,
            _ => self.name() == other.name(),
        }
    }
}

/// The goal as a level file spells it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Collect(kind, count) => write!(f, "Collect({kind}, {count})"),
            other => write!(f, "{other:?}"),
        }
    }
}

/// How many fragile tiles `goals` let break in all, if they protect any.
#[inline(always)]
pub(super) fn fragile_allowance(goals: &[Goal]) -> Option<u32> {
    goals
        .iter()
        .filter_map(|goal| if let Goal::Protect(count) = goal { Some(*count) } else { None })
        .min()
}

/// How a game stands with one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The points, gems, hits or relics still to go.
    ToGo(u64),
    Met,
    /// A protecting goal holds, and so many more tiles may break.
    Holding(u32),
    Broken,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Outcome {
    Won,
    Lost(Loss),
    /// A game with no goals reached its limit.
    Finished,
    /// No move is legal and safe, and no reshuffle can help.
    Stuck,
}

/// Why a game with goals was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Loss {
    OutOfMoves,
    OutOfTime,
    /// Too many fragile tiles broke.
    Breakage,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "won",
            Self::Lost(Loss::OutOfMoves) => "out of moves",
            Self::Lost(Loss::OutOfTime) => "out of time",
            Self::Lost(Loss::Breakage) => "fragile tiles broken",
            Self::Finished => "finished",
            Self::Stuck => "stuck",
        })
    }
}

impl<W: Word> Game<W> {
    #[inline(always)]
    pub fn progress(&self, goal: Goal) -> Progress {
        self.progress_by(goal, Cells::len)
    }

    /// The progress with the pieces on the board weighed by `len`.
    #[inline(always)]
    fn progress_by(&self, goal: Goal, len: impl Fn(Cells<W>) -> u32) -> Progress {
        let (board, tally) = (&self.board, &self.tally);
        let left = match goal {
            Goal::Score(target) => target.saturating_sub(tally.score),
            Goal::Collect(kind, count) => {
                count.saturating_sub(tally.collected[kind.index()]).into()
            }
            Goal::Clear(blocker) => {
                board.blockers().layers(blocker).iter().map(|&layer| u64::from(len(layer))).sum()
            }
            Goal::Relics => len(board.relics()).into(),
            Goal::ClearBoard => len(board.gems()).into(),
            Goal::Protect(count) => {
                return count.checked_sub(tally.broken).map_or(Progress::Broken, Progress::Holding);
            }
        };
        if left == 0 { Progress::Met } else { Progress::ToGo(left) }
    }

    /// How many more fragile tiles may break without losing the level, if it protects any.
    #[inline(always)]
    pub fn may_break(&self) -> Option<u32> {
        let allowance = fragile_allowance(&self.goals)?;
        // Once the level is lost, no move can do further harm.
        allowance.checked_sub(self.tally.broken)
    }

    /// The end that the goals and limits call for on a settled board.
    #[inline(always)]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let (mut any_met, mut any_to_go) = (false, false);
        for &goal in &self.goals {
            // Whether any piece is left is all that matters here, and far quicker than how many.
            match self.progress_by(goal, |cells| u32::from(!cells.is_empty())) {
                Progress::Broken => return Some(Outcome::Lost(Loss::Breakage)),
                Progress::ToGo(_) => any_to_go = true,
                Progress::Met => any_met = true,
                Progress::Holding(_) => {}
            }
        }
        if any_met && !any_to_go {
            return Some(Outcome::Won);
        }
        let limit = match (self.moves_left(), self.time_left()) {
            (Some(0), _) => Loss::OutOfMoves,
            (_, Some(time)) if time.is_zero() => Loss::OutOfTime,
            _ => return None,
        };
        Some(match (any_to_go, self.goals.is_empty()) {
            (true, _) => Outcome::Lost(limit),
            (false, false) => Outcome::Won,
            (false, true) => Outcome::Finished,
        })
    }
}
