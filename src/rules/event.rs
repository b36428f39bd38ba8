//! What the steps of a turn report.

use serde::Serialize;

use super::{Cell, Cells, Swap, Wave, Wide, Word};

/// Something that a step did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// With a tag of its own, rather than one hidden in a wave's spare bits, a sink's `match` folds away.
#[repr(u8)]
pub enum Event<W: Word = Wide> {
    Swapped(Swap),
    /// The swap made no match, and cost nothing.
    SlidBack(Swap),
    Matched(Cells<W>),
    Exploded(Wave<W>),
    /// The first wave struck enough of what the goals ask for to earn these points.
    WellAimed(u64),
    Fell(Fall<W>),
    /// These cells got new gems.
    Spawned(Cells<W>),
    /// The creeper took the gem in this cell.
    Crept(Cell),
    /// The gems were rearranged, or dealt afresh.
    Shuffled(Shuffle),
}

/// Where the tiles stood before gravity, and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall<W: Word = Wide> {
    pub(super) before: Cells<W>,
    pub(super) after: Cells<W>,
}

impl<W: Word> Fall<W> {
    /// Where the tile in `cell` came to rest.
    pub fn landing(&self, cell: Cell) -> Cell {
        // Tiles keep their column and their order, so the nth before is the nth after.
        let rank = self.before.rank(cell);
        self.after.nth(rank).filter(|_| self.before.contains(cell)).unwrap_or(cell)
    }
}

/// Why a board was reshuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shuffle {
    /// No move was legal.
    DeadBoard,
    /// Every legal move would have broken too many fragile tiles.
    NoSafeMove,
    /// The cascade reached [`MAX_WAVES`](super::MAX_WAVES).
    EndlessCascade,
}

/// A listener to the steps of a game. It has no way to change the outcome.
pub trait Sink<W: Word = Wide> {
    fn report(&mut self, event: Event<W>);
}

/// The sink that compiles to nothing.
pub struct Silent;

impl<W: Word> Sink<W> for Silent {
    #[inline(always)]
    fn report(&mut self, _: Event<W>) {}
}

impl<W: Word> Sink<W> for Vec<Event<W>> {
    fn report(&mut self, event: Event<W>) {
        self.push(event);
    }
}
