//! Finding every swap that makes a match, without trying them one by one.

use super::{
    Board, Cell, Cells,
    Direction::{self, Down, Left, Right, Up},
    Moves, Rules, Shape, Special, Word,
    grid::Edges,
};

impl<W: Word> Board<W> {
    /// The legal moves of a board that holds no match.
    #[inline(always)]
    pub(super) fn legal_moves(&self, rules: &Rules) -> Moves<W> {
        let scene = Scene { board: self, bonds: self.bonds() };
        let swaps = match (rules.shape, rules.min_match) {
            // The common length gets a copy of the code with its loops unrolled.
            (Shape::Line, 3) => scene.line_swaps(3),
            (Shape::Line, length) => scene.long_line_swaps(length),
            (Shape::Cluster, 3) => scene.cluster_swaps::<3>(),
            (Shape::Cluster, 4) => scene.cluster_swaps::<4>(),
            (Shape::Cluster, _) => scene.cluster_swaps::<5>(),
        };
        let mut moves = Moves { swaps, fires: Cells::NONE };
        if !self.specials.cells().is_empty() {
            self.add_special_moves(&mut moves);
        }
        moves
    }

    /// The moves that need no match: firing a special, a pair, and a Prism with any gem.
    #[inline(always)]
    fn add_special_moves(&self, moves: &mut Moves<W>) {
        let (live, gems) = (self.live_specials(), self.gems & self.loose_tiles());
        let prisms = self.specials.of(Special::Prism) & live;
        let swaps = |back| {
            let leading = |first, second| first & self.grid.step(second, back);
            leading(live, live) | leading(prisms, gems) | leading(gems, prisms)
        };
        moves.fires = live;
        moves.swaps.down |= swaps(Up);
        moves.swaps.right |= swaps(Left);
    }
}

/// A board as seen from the cell that a gem is about to land in.
struct Scene<'a, W: Word> {
    board: &'a Board<W>,
    bonds: Edges<W>,
}

impl<W: Word> Scene<'_, W> {
    #[inline(always)]
    fn line_swaps(&self, length: u8) -> Edges<W> {
        self.swaps_among([
            self.lands_in_line(Up, length),
            self.lands_in_line(Down, length),
            self.lands_in_line(Left, length),
            self.lands_in_line(Right, length),
        ])
    }

    #[inline(never)]
    fn long_line_swaps(&self, length: u8) -> Edges<W> {
        self.line_swaps(length)
    }

    #[inline(never)]
    fn cluster_swaps<const SIZE: usize>(&self) -> Edges<W> {
        let grouped: [_; SIZE] = std::array::from_fn(|least| self.bonds.clusters(least as u8));
        self.swaps_among([Up, Down, Left, Right].map(|from| {
            let likely = self.beside_enough(from, &grouped);
            // A larger group may lean on the very gem that leaves it, or be counted from two sides.
            let is_sure = |&cell: &Cell| self.lands_in_group(cell, from, SIZE as u32);
            if SIZE == 3 { likely } else { likely.iter().filter(is_sure).collect() }
        }))
    }

    /// The cells where the gem from side `from` and the groups that it would touch add up to `SIZE`.
    ///
    /// `grouped[n]` holds the gems in groups of `n` or more.
    #[inline(always)]
    fn beside_enough<const SIZE: usize>(
        &self,
        from: Direction,
        grouped: &[Cells<W>; SIZE],
    ) -> Cells<W> {
        // `touching[n]` holds the cells that touch `n` gems or more, on the sides seen so far.
        let mut touching = [Cells::NONE; SIZE];
        touching[0] = !Cells::NONE;
        for way in [from.turned(), from.opposite(), from.turned().opposite()] {
            let (alike, before) = (self.alike(from, way), touching);
            for added in 1..SIZE {
                let here = alike & grouped[added].shifted(way.opposite(), 1);
                for total in added..SIZE {
                    touching[total] |= here & before[total - added];
                }
            }
        }
        touching[SIZE - 1]
    }

    /// Whether the gem from side `from` of `cell` would there be in a group of `size` or more.
    fn lands_in_group(&self, cell: Cell, from: Direction, size: u32) -> bool {
        let (Board { grid, kinds, .. }, landing) = (self.board, Cells::only(cell));
        let source = grid.step(landing, from);
        let alike =
            source.first().map_or(Cells::NONE, |source| self.board.gems_of(kinds.at(source)));
        let members = (alike - source) | landing;
        (1..size).fold(landing, |group, _| grid.open.around(group) & members).len() >= size
    }

    /// The swaps that land a gem in a match, given where one from each side would.
    #[inline(always)]
    fn swaps_among(&self, [above, below, left, right]: [Cells<W>; 4]) -> Edges<W> {
        let tiles = self.board.loose_tiles();
        let swappable = |back| tiles & self.board.grid.step(tiles, back);
        Edges {
            down: (below | above.shifted(Up, 1)) & swappable(Up),
            right: (right | left.shifted(Left, 1)) & swappable(Left),
        }
    }

    /// The cells where the gem from side `from` would complete a run of `length`.
    #[inline(always)]
    fn lands_in_line(&self, from: Direction, length: u8) -> Cells<W> {
        let needed = u32::from(length) - 1;
        let (one_side, other_side) = (from.turned(), from.turned().opposite());
        let mut cells = self.arm(from, from.opposite(), needed);
        for split in 0..needed + 1 {
            cells |= self.arm(from, one_side, split) & self.arm(from, other_side, needed - split);
        }
        cells
    }

    /// The cells where the gem from side `from` would find `length` of its kind in a row, `way`.
    #[inline(always)]
    fn arm(&self, from: Direction, way: Direction, length: u32) -> Cells<W> {
        if length == 0 {
            return !Cells::NONE;
        }
        let mut cells = self.alike(from, way);
        for step in 1..length {
            cells &= self.bonds.on(way).shifted(way.opposite(), step);
        }
        cells
    }

    /// The cells whose neighbours on the two sides are gems of one kind.
    #[inline(always)]
    fn alike(&self, a: Direction, b: Direction) -> Cells<W> {
        let Board { grid, gems, kinds, .. } = self.board;
        (grid.step(*gems, a.opposite()) & grid.step(*gems, b.opposite()))
            - kinds.beside(a).differences(&kinds.beside(b))
    }
}
