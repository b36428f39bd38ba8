//! What stands in each cell.

use super::{
    Blocker, Blockers, Cell, Cells, Grid, Kind, Size, Special, Specials, Wide, Word, kinds::Kinds,
};

/// A piece that can be swapped, and that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Gem(Kind, Option<Special>),
    /// No blast harms it. It leaves when it reaches the foot of its column.
    Relic,
    /// It breaks if a turn's first wave reaches it.
    Fragile,
}

/// A grid and all that stands on it, as layers of cell sets.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Board<W: Word = Wide> {
    pub(super) grid: Grid<W>,
    pub(super) gems: Cells<W>,
    pub(super) kinds: Kinds<W>,
    /// Whether the board has ever held more than plain gems. If not, the layers below are skipped.
    pub(super) has_parts: bool,
    pub(super) specials: Specials<W>,
    pub(super) relics: Cells<W>,
    pub(super) fragile: Cells<W>,
    pub(super) blockers: Blockers<W>,
}

/// Boards are equal by what stands on them now, whatever they once held.
impl<W: Word> PartialEq for Board<W> {
    fn eq(&self, other: &Self) -> bool {
        let contents =
            |&Self { grid, gems, kinds, has_parts: _, specials, relics, fragile, blockers }| {
                (grid, gems, kinds, specials, relics, fragile, blockers)
            };
        contents(self) == contents(other)
    }
}

impl<W: Word> Board<W> {
    /// A board with nothing on it.
    pub fn new(grid: Grid<W>) -> Self {
        Self {
            grid,
            gems: Cells::NONE,
            kinds: Kinds::default(),
            has_parts: !grid.is_plain(),
            specials: Specials::default(),
            relics: Cells::NONE,
            fragile: Cells::NONE,
            blockers: Blockers::default(),
        }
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

    #[inline(always)]
    pub fn specials(&self) -> &Specials<W> {
        &self.specials
    }

    #[inline(always)]
    pub fn relics(&self) -> Cells<W> {
        self.relics
    }

    /// The relics that have reached the foot of their column.
    #[inline(always)]
    pub(super) fn leaving_relics(&self) -> Cells<W> {
        self.relics & self.grid.exits()
    }

    #[inline(always)]
    pub fn fragile(&self) -> Cells<W> {
        self.fragile
    }

    #[inline(always)]
    pub fn blockers(&self) -> &Blockers<W> {
        &self.blockers
    }

    /// The cells that hold a tile.
    #[inline(always)]
    pub fn tiles(&self) -> Cells<W> {
        self.gems | self.relics | self.fragile
    }

    /// The tiles that can be swapped, and can fall.
    #[inline(always)]
    pub fn loose_tiles(&self) -> Cells<W> {
        self.tiles() - self.blockers.holding()
    }

    /// The cells that hold nothing, and could hold a tile.
    #[inline(always)]
    pub fn vacant(&self) -> Cells<W> {
        self.grid.cells() - self.tiles() - self.blockers.filling()
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        if self.gems.contains(cell) {
            Some(Tile::Gem(self.kinds.at(cell), self.specials.at(cell)))
        } else if self.relics.contains(cell) {
            Some(Tile::Relic)
        } else {
            self.fragile.contains(cell).then_some(Tile::Fragile)
        }
    }

    /// Puts `tile` in `cell`, in place of any tile there.
    pub fn put(&mut self, cell: Cell, tile: Tile) {
        let only = Cells::only(cell);
        self.remove_tiles(only);
        match tile {
            Tile::Gem(kind, _) => self.add_gems(only, Kinds::filled(only, kind)),
            Tile::Relic => self.relics |= only,
            Tile::Fragile => self.fragile |= only,
        }
        self.has_parts |= !matches!(tile, Tile::Gem(..));
        if let Tile::Gem(_, Some(special)) = tile {
            self.put_special(cell, special);
        }
    }

    /// Gives `special` to the gem that is in `cell`, or that will be dealt there.
    pub fn put_special(&mut self, cell: Cell, special: Special) {
        self.has_parts = true;
        self.specials.add(Specials::filled(Cells::only(cell), special));
    }

    pub fn put_blocker(&mut self, cell: Cell, blocker: Blocker, hits: u8) {
        self.has_parts |= hits > 0;
        self.blockers.add(blocker, Cells::only(cell), hits);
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
        if !self.has_parts {
            return;
        }
        if !self.specials.cells().is_empty() {
            self.specials = self.specials.map(&change);
        }
        if !(self.relics | self.fragile).is_empty() {
            (self.relics, self.fragile) = (change(self.relics), change(self.fragile));
        }
    }

    /// The same board in another word, which must have room for it.
    pub fn convert<V: Word>(&self) -> Board<V> {
        Board {
            grid: self.grid.convert(),
            gems: self.gems.convert(),
            kinds: self.kinds.map(Cells::convert),
            has_parts: self.has_parts,
            specials: self.specials.map(Cells::convert),
            relics: self.relics.convert(),
            fragile: self.fragile.convert(),
            blockers: self.blockers.convert(),
        }
    }
}
