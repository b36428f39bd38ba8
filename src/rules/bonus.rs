//! Points for playing toward the goals: a well-aimed shot, and the moves that a win leaves spare.

use super::{Cells, Game, Goal, Move, Outcome, Progress, Wave, Word};

/// The fewest goal pieces that a first wave must strike to count as well aimed.
pub const WELL_AIMED: u32 = 6;
const POINTS_FOR_MARK: u64 = 50;
/// More than a usual turn earns, so that it never pays to put off a win.
pub const POINTS_FOR_SPARE_MOVE: u64 = 2000;
/// So many spare seconds count as a spare move.
const SECONDS_FOR_MOVE: u64 = 3;

impl<W: Word> Game<W> {
    /// How many wanted pieces `wave` strikes: gems to collect, blockers to clear, and relics.
    /// A shot that breaks a fragile tile was not well aimed, and has none.
    ///
    /// `wave` must not have been applied yet. `swapped` is the move that a preview assumes.
    #[inline(always)]
    pub fn marks(&self, wave: &Wave<W>, swapped: Option<Move>) -> u32 {
        if !wave.broken.is_empty() {
            return 0;
        }
        let mut marks = 0;
        for &goal in &self.goals {
            marks += match goal {
                Goal::Collect(kind, _) => {
                    let Progress::ToGo(left) = self.progress(goal) else { continue };
                    let mut gems = self.board.gems_of(kind);
                    if let Some([a, b]) = swapped.map(Move::cells) {
                        gems.exchange(Cells::only(a), Cells::only(b));
                    }
                    u64::from((gems & wave.cleared).len()).min(left) as u32
                }
                Goal::Clear(blocker) => self.board.blockers().struck(blocker, wave.hits).len(),
                Goal::Relics => wave.delivered.len_of_few(),
                Goal::Score(_) | Goal::ClearBoard | Goal::Protect(_) => 0,
            };
        }
        marks
    }

    /// The spare moves that a won game's finale pays for.
    pub fn spare_moves(&self) -> u32 {
        let by_clock = self.time_left().map(|time| (time.as_secs() / SECONDS_FOR_MOVE) as u32);
        let spare = self.moves_left().into_iter().chain(by_clock).min();
        spare.filter(|_| self.outcome == Some(Outcome::Won)).unwrap_or(0)
    }

    /// The score with the finale's points, which is what stars and records go by.
    pub fn final_score(&self) -> u64 {
        self.tally.score.saturating_add(u64::from(self.spare_moves()) * POINTS_FOR_SPARE_MOVE)
    }
}

/// The bonus for a turn's first wave that strikes so many [marks](Game::marks).
#[inline(always)]
pub fn aim_bonus(marks: u32) -> u64 {
    if marks >= WELL_AIMED { u64::from(marks) * POINTS_FOR_MARK } else { 0 }
}
