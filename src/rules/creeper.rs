//! The creeper's growth.

use super::{Blocker, Board, Cell, Cells, Dice, Word};

impl<W: Word> Board<W> {
    /// The gems that the creeper could take: plain, loose ones that it touches.
    #[inline]
    pub(super) fn creeper_prey(&self) -> Cells<W> {
        let beside = self.grid.open.around(self.blockers.of(Blocker::Creeper));
        (beside & self.gems) - self.specials.cells() - self.blockers.holding()
    }

    /// Lets the creeper take one gem, at random.
    pub(super) fn creep(&mut self, dice: &mut Dice) -> Option<Cell> {
        let prey = self.creeper_prey();
        let cell = prey.nth(dice.below(prey.len()))?;
        self.remove_tiles(Cells::only(cell));
        self.put_blocker(cell, Blocker::Creeper, 1);
        Some(cell)
    }
}
