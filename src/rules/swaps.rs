//! Finding every swap that makes a match, without trying them one by one.

use super::{
    Board, Cells,
    Direction::{self, Down, Left, Right, Up},
    Kind, Moves, Rules, Shape, Special, Word,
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
            (Shape::Cluster, size) => scene.cluster_swaps(size),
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
    fn cluster_swaps(&self, size: u8) -> Edges<W> {
        let triples = [
            self.lands_in_triple(Up),
            self.lands_in_triple(Down),
            self.lands_in_triple(Left),
            self.lands_in_triple(Right),
        ];
        if size == 3 {
            return self.swaps_among(triples);
        }
        let [above, below, left, right] = triples;
        let landings = [(above, Up), (below, Down), (left, Left), (right, Right)];
        self.swaps_among(landings.map(|(cells, from)| self.lands_in_group(cells, from, size)))
    }

    /// Those of `cells` where the gem from side `from` would be in a group of `size` or more.
    ///
    /// Such a group may lean on the very gem that leaves it, so each is grown to see.
    fn lands_in_group(&self, cells: Cells<W>, from: Direction, size: u8) -> Cells<W> {
        let (grid, mut found) = (&self.board.grid, Cells::NONE);
        for kind in Kind::first(Kind::COUNT) {
            let gems = self.board.gems_of(kind);
            for cell in (cells & grid.step(gems, from.opposite())).iter() {
                let landing = Cells::only(cell);
                let (mut group, others) = (landing, gems - grid.step(landing, from));
                while group.len() < size.into() {
                    let joining = (grid.open.around(group) & others) - group;
                    if joining.is_empty() {
                        break;
                    }
                    group |= joining;
                }
                found |= landing.when(group.len() >= size.into());
            }
        }
        found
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

    /// The cells where the gem from side `from` would be in a group of three or more.
    #[inline(always)]
    fn lands_in_triple(&self, from: Direction) -> Cells<W> {
        let paired = self.bonds.on(Up) | self.bonds.down | self.bonds.on(Left) | self.bonds.right;
        let (mut touching, mut cells) = (Cells::NONE, Cells::NONE);
        for way in [from.turned(), from.opposite(), from.turned().opposite()] {
            let alike = self.alike(from, way);
            cells |= alike & (touching | paired.shifted(way.opposite(), 1));
            touching |= alike;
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
