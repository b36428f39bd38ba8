//! The three players that levels are measured with.

use std::fmt;

use serde::Serialize;

use super::{greedy, planner};
use crate::{
    rules::{Dice, Game, Limits, Move, Word},
    with_narrowest_word,
};

/// A way of choosing moves. None sees the refills to come, or the moves and time that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Any legal move, all equally likely
    Random,
    /// The safe move whose first wave does most for the goals
    Greedy,
    /// The move that leaves least to do, over sampled refills and the move after
    Planner,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Planner];

    /// The bot's move, if the game waits for one. `dice` are the bot's own.
    #[inline(always)]
    pub(super) fn choose<W: Word>(self, game: &Game<W>, dice: &mut Dice) -> Option<Move> {
        match self {
            Self::Random => {
                let moves = game.legal_moves();
                moves.nth(dice.below(moves.len()))
            }
            Self::Greedy => greedy::choose(&as_seen(game, dice)?, dice),
            Self::Planner => planner::choose(&as_seen(game, dice)?, dice),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Planner => "planner",
        })
    }
}

/// The move that `bot` plays, if the game waits for one. The same `seed` gives the same move.
pub fn best_move(game: &Game, bot: Bot, seed: u64) -> Option<Move> {
    with_narrowest_word!(game.board().size(), W => {
        bot.choose(&game.convert::<W>(), &mut Dice::new(seed))
    })
}

/// The copy of a waiting game that a bot may look at.
///
/// It has other refills, so that a bot cannot cheat. It has no limits, so that a bot plays the same
/// moves under every limit, and one game tells how it would have ended under each.
pub(super) fn as_seen<W: Word>(game: &Game<W>, dice: &mut Dice) -> Option<Game<W>> {
    (!game.legal_moves().is_empty()).then(|| {
        let mut seen = game.clone();
        seen.reseed(Dice::new(dice.bits()));
        seen.set_limits(Limits::default());
        seen
    })
}
