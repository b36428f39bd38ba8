//! Dropping every column at once.

use super::{
    Board, Cell, Cells,
    Direction::{Down, Up},
    Fall, Word,
    grid::Edges,
};

impl<W: Word> Board<W> {
    /// Lets the tiles fall straight down, keeping their order.
    #[inline(always)]
    pub(super) fn drop_tiles(&mut self) -> Fall<W> {
        let before = self.tiles();
        let joined = if self.has_parts { self.shafts().down } else { self.grid.open.down };
        let packing = Packing::new(before, joined);
        self.change_tile_layers(|layer| packing.pack(layer));
        if !self.grid.chutes().is_empty() {
            // The tiles were packed as if holes could hold them. Undoing the packing of the real
            // cells lifts each tile to the one that is its due.
            let cells = Packing::new(self.grid.cells(), joined);
            self.change_tile_layers(|layer| cells.unpack(layer));
        }
        Fall { before, after: self.tiles() }
    }

    /// The edges that a falling tile can cross. Whatever is fixed splits its column.
    #[inline(always)]
    fn shafts(&self) -> Edges<W> {
        let fixed = self.blockers.filling() | self.blockers.holding();
        let passable = (self.grid.cells() | self.grid.chutes()) - fixed;
        Edges { down: passable & self.grid.step(passable, Up), right: Cells::NONE }
    }

    /// The row from whose top a new tile falls into `cell`, unless something fixed is in the way.
    pub fn inlet_above(&self, cell: Cell) -> Option<u8> {
        let top = self.grid.cells().iter().find(|top| top.col == cell.col)?;
        self.shafts().ray(Cells::only(top), Down).contains(cell).then_some(top.row)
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
    /// `joined` holds the cells from which a tile can pass to the cell below.
    #[inline(always)]
    fn new(mut cells: Cells<W>, joined: Cells<W>) -> Self {
        let mut movers = gaps_under(cells, joined);
        // A round moves no tile far enough to change the higher bits of the count under it.
        for (round, movers) in movers.iter_mut().enumerate().take(W::DOUBLINGS) {
            *movers &= cells;
            cells = (cells ^ *movers) | movers.shifted(Down, 1 << round);
        }
        Self { movers }
    }

    #[inline(always)]
    fn pack(&self, mut layer: Cells<W>) -> Cells<W> {
        for (round, &movers) in self.movers[..W::DOUBLINGS].iter().enumerate() {
            // A fall of eight rows is so rare that it pays to ask.
            if round == 3 && movers.is_empty() {
                break;
            }
            let moving = layer & movers;
            layer = (layer ^ moving) | moving.shifted(Down, 1 << round);
        }
        layer
    }

    /// The reverse of [`Self::pack`].
    #[inline(always)]
    fn unpack(&self, mut layer: Cells<W>) -> Cells<W> {
        for round in (0..W::DOUBLINGS).rev() {
            let moving = layer & self.movers[round].shifted(Down, 1 << round);
            layer = (layer ^ moving) | moving.shifted(Up, 1 << round);
        }
        layer
    }
}

/// How many gaps lie under each cell, as a binary number: set `n` holds bit `n` of each count.
#[inline(always)]
fn gaps_under<W: Word>(cells: Cells<W>, mut joined: Cells<W>) -> [Cells<W>; 4] {
    let mut count = [joined - cells.shifted(Up, 1), Cells::NONE, Cells::NONE, Cells::NONE];
    // Each count covers 2ⁿ rows. Adding the one from 2ⁿ rows down doubles that.
    for n in 0..W::DOUBLINGS {
        let mut carry = Cells::NONE;
        for bit in &mut count[..W::DOUBLINGS] {
            let below = bit.shifted(Up, 1 << n) & joined;
            (*bit, carry) = (*bit ^ below ^ carry, (*bit & below) | ((*bit ^ below) & carry));
        }
        joined &= joined.shifted(Up, 1 << n);
    }
    count
}
