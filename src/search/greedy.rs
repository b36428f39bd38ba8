//! A careful player who reads the preview, and looks no further.

use super::pieces::{after_first_wave, aims, is_spoilt, pieces_left};
use crate::rules::{Cells, Dice, Game, Move, Word};

/// The move whose first wave leaves the fewest pieces without losing. Ties are broken at random.
#[inline(never)]
pub(super) fn choose<W: Word>(game: &Game<W>, dice: &mut Dice) -> Option<Move> {
    let aims = aims(game);
    let (mut best, mut fewest, mut ties) = (None, f32::INFINITY, 0);
    for choice in game.legal_moves().iter() {
        let after = after_first_wave(game, choice);
        let left = if is_spoilt(&after) {
            f32::MAX
        } else {
            aims.iter().map(|&goal| pieces_left(&after, goal, Cells::len)).sum()
        };
        if left < fewest {
            (fewest, ties) = (left, 0);
        }
        if left == fewest {
            ties += 1;
            if dice.below(ties) == 0 {
                best = Some(choice);
            }
        }
    }
    best
}
