//! What stands in each cell.

use super::{Cell, Cells, Grid, Kind, Size, Wide, Word, kinds::Kinds};

/// A piece that can be swapped, and that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Gem(Kind),
}

/// A grid and all that stands on it, as layers of cell sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<W: Word = Wide> {
    pub(super) grid: Grid<W>,
    pub(super) gems: Cells<W>,
    pub(super) kinds: Kinds<W>,
}

impl<W: Word> Board<W> {
    /// A board with nothing on it.
    pub fn new(grid: Grid<W>) -> Self {
        Self { grid, gems: Cells::NONE, kinds: Kinds::default() }
    }

    #[inline(always)]
    pub fn grid(&self) -> &Grid<W> {
        &self.grid
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    #[inline(always)]
    pub fn gems(&self) -> Cells<W> {
        self.gems
    }

    #[inline(always)]
    pub fn gems_of(&self, kind: Kind) -> Cells<W> {
        self.gems - self.kinds.differences(&Kinds::filled(self.gems, kind))
    }

    /// The cells that hold a tile.
    #[inline(always)]
    pub fn tiles(&self) -> Cells<W> {
        self.gems
    }

    /// The cells that hold nothing, and could hold a tile.
    #[inline(always)]
    pub fn vacant(&self) -> Cells<W> {
        self.grid.cells() - self.tiles()
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.gems.contains(cell).then(|| Tile::Gem(self.kinds.at(cell)))
    }

    /// Puts `tile` in `cell`, in place of any tile there.
    pub fn put(&mut self, cell: Cell, tile: Tile) {
        let cell = Cells::only(cell);
        self.remove_tiles(cell);
        let Tile::Gem(kind) = tile;
        self.add_gems(cell, Kinds::filled(cell, kind));
    }

    #[inline(always)]
    pub(super) fn add_gems(&mut self, vacant: Cells<W>, kinds: Kinds<W>) {
        self.gems |= vacant;
        self.kinds.add(kinds);
    }

    #[inline(always)]
    pub(super) fn remove_tiles(&mut self, cells: Cells<W>) {
        self.change_tile_layers(|layer| layer - cells);
    }

    #[inline(always)]
    pub(super) fn exchange(&mut self, a: Cell, b: Cell) {
        let (a, b) = (Cells::only(a), Cells::only(b));
        self.change_tile_layers(|mut layer| {
            layer.exchange(a, b);
            layer
        });
    }

    /// Applies one change to every layer that travels with a tile.
    #[inline(always)]
    pub(super) fn change_tile_layers(&mut self, change: impl Fn(Cells<W>) -> Cells<W>) {
        self.gems = change(self.gems);
        self.kinds = self.kinds.map(&change);
    }

    /// The same board in another word, which must have room for it.
    pub fn convert<V: Word>(&self) -> Board<V> {
        Board {
            grid: self.grid.convert(),
            gems: self.gems.convert(),
            kinds: self.kinds.map(Cells::convert),
        }
    }
}
