//! Shortest solutions of levels without refills.

use std::time::Duration;

use super::survey::{Extent, Headway, Survey, breadth_first};
use crate::{
    rules::{FullPosition, Game, GemPosition, Move, Outcome, Silent, Word},
    with_narrowest_word,
};

/// The positions that the lab lets a search keep, unless told otherwise.
pub const DEFAULT_BUDGET: u32 = 5_000_000;

/// What a search proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// These moves win, and no fewer do.
    Solved(Vec<Move>),
    /// No moves win.
    Unsolvable,
    /// The budget ran out first, so nothing is known.
    OutOfBudget,
    /// The game refills. A solution would have to see the gems to come, so none is sought.
    Refills,
}

/// Finds a shortest way to win `game` from where it stands, keeping at most `budget` positions.
///
/// A game with no goals is solved for an empty board. Moves take no time on the game's clock.
pub fn solve(game: &Game, budget: u32) -> Solution {
    survey(game, budget, Extent::FirstWin, &mut |_| {}).solution
}

/// As [`solve`], with the search's figures. `watch` hears often from a long search.
pub fn survey(game: &Game, budget: u32, extent: Extent, watch: &mut dyn FnMut(Headway)) -> Survey {
    if game.rules().refill {
        return Survey::at_once(Solution::Refills);
    }
    with_narrowest_word!(game.board().size(), Narrow => {
        let mut game = game.convert::<Narrow>();
        game.settle(&mut Silent);
        if is_solved(&game) || is_won_by_waiting(&game) {
            Survey::at_once(Solution::Solved(Vec::new()))
        } else if game.outcome().is_some() {
            Survey::at_once(Solution::Unsolvable)
        } else if game.only_gems_matter() {
            breadth_first::<_, GemPosition<_>>(&game, budget, extent, watch)
        } else {
            breadth_first::<_, FullPosition<_>>(&game, budget, extent, watch)
        }
    })
}

#[inline(always)]
pub(super) fn is_solved<W: Word>(game: &Game<W>) -> bool {
    game.outcome() == Some(Outcome::Won)
        || (game.goals().is_empty() && game.board().gems().is_empty())
}

/// A timed level that only protects its fragile tiles needs no move at all.
fn is_won_by_waiting<W: Word>(game: &Game<W>) -> bool {
    let mut waited = game.clone();
    waited.set_clock(Duration::MAX);
    is_solved(&waited)
}
