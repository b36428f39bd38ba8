//! Finding every match on a board at once.

use super::{
    Board, Cells,
    Direction::{self, Down, Left, Right, Up},
    Rules, Shape, Word,
    grid::Edges,
};

impl<W: Word> Board<W> {
    /// The open edges that have the same kind of gem on both sides.
    #[inline(always)]
    pub(super) fn bonds(&self) -> Edges<W> {
        let bonded = |side: Direction| {
            (self.gems & self.grid.step(self.gems, side.opposite()))
                - self.kinds.differences(&self.kinds.beside(side))
        };
        Edges { down: bonded(Down), right: bonded(Right) }
    }

    /// Every gem that is part of a match.
    #[inline(always)]
    pub fn matched(&self, rules: &Rules) -> Cells<W> {
        let bonds = self.bonds();
        match (rules.shape, rules.min_match) {
            // The common length gets a copy of the code with its loops unrolled.
            (Shape::Line, 3) => bonds.runs(Down, 3) | bonds.runs(Right, 3),
            (Shape::Line, length) => bonds.runs(Down, length) | bonds.runs(Right, length),
            (Shape::Cluster, size) => bonds.clusters(size),
        }
    }
}

impl<W: Word> Edges<W> {
    /// The cells in straight runs of at least `length`, lying along `way`.
    #[inline(always)]
    pub fn runs(&self, way: Direction, length: u8) -> Cells<W> {
        let bonded = self.on(way);
        let starts =
            (2..length).fold(bonded, |starts, _| bonded & starts.shifted(way.opposite(), 1));
        (1..length).fold(starts, |cells, _| cells | cells.shifted(way, 1))
    }

    /// The cells in joined groups of at least `size`, which is 5 at most.
    ///
    /// Each size has a few patterns of bonds that only so large a group can hold, so none is counted.
    #[inline]
    pub fn clusters(&self, size: u8) -> Cells<W> {
        let two_of = |[a, b, c, d]: [Cells<W>; 4]| (a & b) | (c & d) | ((a | b) & (c | d));
        let bonds @ [up, down, left, right] = [Up, Down, Left, Right].map(|side| self.on(side));
        // A hub has two bonds or more, and a fork three.
        let hubs = two_of(bonds);
        match size {
            0 | 1 => return !Cells::NONE,
            2 => return up | down | left | right,
            3 => return self.around(hubs),
            _ => {}
        }
        let forks = (up & down & (left | right)) | (left & right & (up | down));
        let hubs_beside = [Up, Down, Left, Right].map(|way| self.step(hubs, way));
        let by_hub = hubs_beside.into_iter().fold(Cells::NONE, |all, cells| all | cells);
        self.flood(if size == 4 {
            forks | (hubs & by_hub)
        } else {
            // Three hubs in a chain make five cells, unless the chain closes into a square.
            (up & down & left & right) | (forks & by_hub) | (two_of(hubs_beside) - self.squares())
        })
    }

    /// The cells in squares of four that are joined all the way round.
    fn squares(&self) -> Cells<W> {
        let corners =
            self.down & self.right & self.down.shifted(Left, 1) & self.right.shifted(Up, 1);
        let sides = corners | corners.shifted(Down, 1);
        sides | sides.shifted(Right, 1)
    }

    /// The joined groups that `cells` belong to, one by one.
    #[inline]
    pub fn groups(&self, mut cells: Cells<W>) -> impl Iterator<Item = Cells<W>> {
        std::iter::from_fn(move || {
            (!cells.is_empty()).then(|| {
                let group = self.flood(cells.first_only());
                cells -= group;
                group
            })
        })
    }
}
