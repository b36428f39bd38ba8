//! How often each cell is cleared.

use crate::rules::{Cell, Cells, Size, Word};

const SIDE: usize = *Size::SIDES.end() as usize;

/// The tiles cleared in each cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heat([[u64; SIDE]; SIDE]);

impl Heat {
    pub fn at(&self, cell: Cell) -> u64 {
        self.0[usize::from(cell.row)][usize::from(cell.col)]
    }

    /// The count of the cell that was cleared most.
    pub fn hottest(&self) -> u64 {
        self.0.as_flattened().iter().copied().max().unwrap_or(0)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(count, more)| *count += more);
    }
}

const SMALL_BITS: usize = 4;
const LARGE_BITS: usize = 16;
/// The waves that the small counter has room for.
const SMALL_ROOM: u32 = (1 << SMALL_BITS) - 1;
/// The fills of the small counter that the large one has room for.
const LARGE_ROOM: u32 = ((1 << LARGE_BITS) - 1) / SMALL_ROOM;

/// Counts for all cells at once, as visiting each cleared cell would cost more than the turn did.
///
/// A counter is a binary number in every cell: set `n` holds bit `n` of each. A wave is added to a
/// small counter, which is emptied into a large one before it can overflow, and that into a [`Heat`].
#[derive(Default)]
pub(super) struct HeatMeter<W: Word> {
    small: [Cells<W>; SMALL_BITS],
    waves: u32,
    large: [Cells<W>; LARGE_BITS],
    fills: u32,
    heat: Heat,
}

impl<W: Word> HeatMeter<W> {
    #[inline(always)]
    pub fn add(&mut self, mut carry: Cells<W>) {
        for bit in &mut self.small {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
        self.waves += 1;
        if self.waves == SMALL_ROOM {
            self.empty_small();
        }
    }

    pub fn finish(mut self) -> Heat {
        self.empty_small();
        self.empty_large();
        self.heat
    }

    #[inline(never)]
    fn empty_small(&mut self) {
        let (small, mut carry) = (std::mem::take(&mut self.small), Cells::NONE);
        for (place, bit) in self.large.iter_mut().enumerate() {
            let added = small.get(place).copied().unwrap_or(Cells::NONE);
            (*bit, carry) = (*bit ^ added ^ carry, (*bit & added) | ((*bit ^ added) & carry));
        }
        self.waves = 0;
        self.fills += 1;
        if self.fills == LARGE_ROOM {
            self.empty_large();
        }
    }

    #[cold]
    fn empty_large(&mut self) {
        for (place, bit) in std::mem::take(&mut self.large).into_iter().enumerate() {
            for cell in bit.iter() {
                self.heat.0[usize::from(cell.row)][usize::from(cell.col)] += 1 << place;
            }
        }
        self.fills = 0;
    }
}
