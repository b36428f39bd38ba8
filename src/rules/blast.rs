//! What one wave clears, and what it scores.

use super::{Board, Cell, Cells, Rules, Wide, Word};

const POINTS_FOR_MATCHED: u64 = 30;
const POINTS_FOR_BLASTED: u64 = 10;

/// One explosion of all the matches on a board. The preview shows a turn's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave<W: Word = Wide> {
    /// Its place in the cascade, from 1.
    pub number: u32,
    pub matched: Cells<W>,
    /// Every cell that the explosion reaches, whatever stands there.
    pub area: Cells<W>,
    /// The tiles that leave the board.
    pub cleared: Cells<W>,
}

impl<W: Word> Wave<W> {
    #[inline(always)]
    pub fn points(&self) -> u64 {
        let (matched, blasted) = (self.matched.len(), (self.cleared - self.matched).len());
        let base =
            u64::from(matched) * POINTS_FOR_MATCHED + u64::from(blasted) * POINTS_FOR_BLASTED;
        base * u64::from(self.number)
    }

    /// The steps, diagonal ones included, from the nearest source of the blast to `cell`.
    pub fn distance_to(&self, cell: Cell) -> u8 {
        let steps = |source: Cell| source.row.abs_diff(cell.row).max(source.col.abs_diff(cell.col));
        self.matched.iter().map(steps).min().unwrap_or(0)
    }
}

impl<W: Word> Board<W> {
    /// Works out the wave that `matched` sets off, and changes nothing.
    #[inline(always)]
    pub(super) fn plan_wave(&self, rules: &Rules, matched: Cells<W>, number: u32) -> Wave<W> {
        let area = self.grid.spread(matched, rules.blast_radius);
        Wave { number, matched, area, cleared: area & self.gems }
    }

    #[inline(always)]
    pub(super) fn apply_wave(&mut self, wave: &Wave<W>) {
        self.remove_tiles(wave.cleared);
    }
}
