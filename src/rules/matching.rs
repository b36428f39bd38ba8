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

    /// The cells in joined groups of at least `size`.
    fn clusters(&self, size: u8) -> Cells<W> {
        let [up, down, left, right] = [self.on(Up), self.on(Down), self.on(Left), self.on(Right)];
        // A group has three cells or more just when one of them has two bonds.
        let hubs = (up & down) | (left & right) | ((up | down) & (left | right));
        let triples = self.around(hubs);
        if size == 3 {
            return triples;
        }
        self.groups(triples)
            .filter(|group| group.len() >= size.into())
            .fold(Cells::NONE, |cells, group| cells | group)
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
