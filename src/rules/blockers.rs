//! Blockers. Each is a row of [`Blocker::traits`], and the rest of the rules read only that.

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Wide, Word};

/// Something that stays in its cell until it has taken enough hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Blocker {
    Ice,
    Crate,
    Steel,
    Chain,
    Creeper,
}

/// How a blocker shares its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Tiles pass over it.
    Under,
    /// No tile can be there.
    Fills,
    /// Its gem can match but not move, and a hit lands on the blocker.
    Holds,
}

/// What counts as a hit on a blocker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitBy {
    /// The tile over it is cleared, or becomes a special.
    Clear,
    /// A match, a blast or a special reaches its cell.
    Blast,
    /// As `Blast`, or a match beside it, so that it can be broken with no blast radius.
    BlastOrNeighbour,
    Special,
}

/// All that tells one blocker from another.
pub struct Traits {
    pub name: &'static str,
    pub seat: Seat,
    pub hit_by: HitBy,
    pub most_hits: u8,
}

impl Blocker {
    pub const ALL: [Self; 5] = [Self::Ice, Self::Crate, Self::Steel, Self::Chain, Self::Creeper];

    #[inline(always)]
    pub const fn traits(self) -> Traits {
        let (name, seat, hit_by, most_hits) = match self {
            Self::Ice => ("ice", Seat::Under, HitBy::Clear, 2),
            Self::Crate => ("crate", Seat::Fills, HitBy::BlastOrNeighbour, 3),
            Self::Steel => ("steel", Seat::Fills, HitBy::Special, 1),
            Self::Chain => ("chain", Seat::Holds, HitBy::Blast, 1),
            Self::Creeper => ("creeper", Seat::Fills, HitBy::BlastOrNeighbour, 1),
        };
        Traits { name, seat, hit_by, most_hits }
    }
}

/// Where each blocker's layers begin, and where the last one's end.
const OFFSETS: [usize; Blocker::ALL.len() + 1] = {
    let (mut offsets, mut n) = ([0; _], 0);
    while n < Blocker::ALL.len() {
        offsets[n + 1] = offsets[n] + Blocker::ALL[n].traits().most_hits as usize;
        n += 1;
    }
    offsets
};

/// The blockers of a board. A blocker's nth layer holds the cells where it needs over n hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Blockers<W: Word = Wide>([Cells<W>; OFFSETS[Blocker::ALL.len()]]);

impl<W: Word> Blockers<W> {
    /// One set for each hit that `blocker` can take, the largest first.
    #[inline(always)]
    pub fn layers(&self, blocker: Blocker) -> &[Cells<W>] {
        &self.0[OFFSETS[blocker as usize]..OFFSETS[blocker as usize + 1]]
    }

    #[inline(always)]
    fn layers_mut(&mut self, blocker: Blocker) -> &mut [Cells<W>] {
        &mut self.0[OFFSETS[blocker as usize]..OFFSETS[blocker as usize + 1]]
    }

    #[inline(always)]
    pub fn of(&self, blocker: Blocker) -> Cells<W> {
        self.layers(blocker)[0]
    }

    /// The hits that `blocker` still needs in `cell`; 0 if it is not there.
    pub fn hits_at(&self, blocker: Blocker, cell: Cell) -> u8 {
        self.layers(blocker).iter().filter(|layer| layer.contains(cell)).count() as u8
    }

    #[inline(always)]
    pub fn filling(&self) -> Cells<W> {
        self.select(|traits| (!Cells::NONE).when(traits.seat == Seat::Fills))
    }

    #[inline(always)]
    pub fn holding(&self) -> Cells<W> {
        self.select(|traits| (!Cells::NONE).when(traits.seat == Seat::Holds))
    }

    /// Each blocker's cells among those that `mask` gives for it.
    #[inline(always)]
    pub(super) fn select(&self, mask: impl Fn(Traits) -> Cells<W>) -> Cells<W> {
        let mut cells = Cells::NONE;
        for blocker in Blocker::ALL {
            cells |= self.of(blocker) & mask(blocker.traits());
        }
        cells
    }

    pub(super) fn add(&mut self, blocker: Blocker, cells: Cells<W>, hits: u8) {
        self.layers_mut(blocker).iter_mut().take(hits.into()).for_each(|layer| *layer |= cells);
    }

    /// The cells among `hits` in which `blocker` is on top, and so takes the hit.
    #[inline(always)]
    pub fn struck(&self, blocker: Blocker, hits: Cells<W>) -> Cells<W> {
        let covered = (self.filling() | self.holding()).when(blocker.traits().seat == Seat::Under);
        (self.of(blocker) & hits) - covered
    }

    /// Lands one hit in each of `cells`, on its topmost blocker.
    #[inline(always)]
    pub(super) fn hit(&mut self, cells: Cells<W>) {
        // What lies under comes first, while whatever covers it is still there.
        const { assert!(matches!(Blocker::ALL[0].traits().seat, Seat::Under)) };
        for blocker in Blocker::ALL {
            if self.of(blocker).is_empty() {
                continue;
            }
            let hit = self.struck(blocker, cells);
            let mut deeper = Cells::NONE;
            for layer in self.layers_mut(blocker).iter_mut().rev() {
                (*layer, deeper) = ((*layer - hit) | deeper, *layer);
            }
        }
    }

    pub(super) fn convert<V: Word>(&self) -> Blockers<V> {
        Blockers(self.0.map(Cells::convert))
    }
}
