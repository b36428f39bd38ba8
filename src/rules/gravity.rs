//! Dropping every column at once.

use super::{
    Board, Cells,
    Direction::{Down, Up},
    Fall, Word,
};

impl<W: Word> Board<W> {
    /// Lets the tiles fall straight down, keeping their order.
    #[inline(always)]
    pub(super) fn drop_tiles(&mut self) -> Fall<W> {
        let before = self.tiles();
        let packing = Packing::new(before, self.grid.open.down);
        self.change_tile_layers(|layer| packing.pack(layer));
        Fall { before, after: self.tiles() }
    }
}

/// A plan that packs a set of cells at the bottom of its columns, with no branch for each tile.
///
/// A tile falls as far as there are gaps under it. Round `n` moves, by 2ⁿ rows, the tiles whose
/// count of gaps has bit `n` set, and in that order no two tiles ever meet.
struct Packing<W: Word> {
    movers: [Cells<W>; 4],
}

impl<W: Word> Packing<W> {
    /// Enough rounds for a fall of the word's full height.
    const ROUNDS: usize = W::SIDE.next_power_of_two().ilog2() as usize;

    /// `joined` holds the cells from which a tile can pass to the cell below.
    #[inline(always)]
    fn new(mut cells: Cells<W>, joined: Cells<W>) -> Self {
        // `shafts[n]`: the cells with a clear way down for 2ⁿ rows.
        let mut shafts = [joined; 4];
        for n in 1..Self::ROUNDS {
            shafts[n] = shafts[n - 1] & shafts[n - 1].shifted(Up, 1 << (n - 1));
        }
        let mut over_gap = joined - cells.shifted(Up, 1);
        let mut movers = [Cells::NONE; 4];
        for (round, movers) in movers.iter_mut().enumerate().take(Self::ROUNDS) {
            let mut odd = over_gap;
            for (n, &shaft) in shafts.iter().enumerate().take(Self::ROUNDS) {
                odd ^= odd.shifted(Up, 1 << n) & shaft;
            }
            *movers = odd & cells;
            cells = (cells - odd) | movers.shifted(Down, 1 << round);
            // Dropping every other gap halves each count, which brings up its next bit.
            over_gap -= odd;
        }
        Self { movers }
    }

    #[inline(always)]
    fn pack(&self, mut layer: Cells<W>) -> Cells<W> {
        for round in 0..Self::ROUNDS {
            let moving = layer & self.movers[round];
            layer = (layer ^ moving) | moving.shifted(Down, 1 << round);
        }
        layer
    }
}
