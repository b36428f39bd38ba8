//! The shape of a board: its cells, and which of their edges are open.

use super::{Cell, Cells, Direction, Size, Wide, Word};

/// The edges between neighbouring cells that something can cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edges<W: Word> {
    /// The cells that are joined to the cell below.
    pub down: Cells<W>,
    /// The cells that are joined to the cell on their right.
    pub right: Cells<W>,
}

impl<W: Word> Edges<W> {
    /// The cells that have such an edge on the given side.
    #[inline(always)]
    pub fn on(&self, side: Direction) -> Cells<W> {
        match side {
            Direction::Down => self.down,
            Direction::Right => self.right,
            Direction::Up => self.down.shifted(Direction::Down, 1),
            Direction::Left => self.right.shifted(Direction::Right, 1),
        }
    }

    /// Where `cells` land after crossing one edge that way.
    #[inline(always)]
    pub fn step(&self, cells: Cells<W>, way: Direction) -> Cells<W> {
        match way {
            Direction::Down | Direction::Right => (cells & self.on(way)).shifted(way, 1),
            Direction::Up | Direction::Left => cells.shifted(way, 1) & self.on(way.opposite()),
        }
    }

    /// `cells`, and one step from them both ways along a line.
    #[inline(always)]
    pub fn widen(&self, cells: Cells<W>, way: Direction) -> Cells<W> {
        cells | self.step(cells, way) | self.step(cells, way.opposite())
    }

    /// `cells`, and one step from them each way.
    #[inline(always)]
    pub fn around(&self, cells: Cells<W>) -> Cells<W> {
        self.widen(cells, Direction::Down) | self.widen(cells, Direction::Right)
    }

    /// `cells`, and all that lies straight on from them that way.
    #[inline(always)]
    pub fn ray(&self, mut cells: Cells<W>, way: Direction) -> Cells<W> {
        let mut clear = self.on(way);
        for n in 0..W::DOUBLINGS {
            cells |= (cells & clear).shifted(way, 1 << n);
            clear &= clear.shifted(way.opposite(), 1 << n);
        }
        cells
    }

    /// Everything that `cells` are joined to, however far.
    #[inline]
    pub fn flood(&self, mut cells: Cells<W>) -> Cells<W> {
        loop {
            let grown = self.around(cells);
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

    pub fn convert<V: Word>(&self) -> Edges<V> {
        Edges { down: self.down.convert(), right: self.right.convert() }
    }
}

/// The part of a board that never changes during a game: its outline and its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<W: Word = Wide> {
    size: Size,
    cells: Cells<W>,
    /// The holes with a cell above and a cell below, which tiles fall through.
    chutes: Cells<W>,
    exits: Cells<W>,
    has_walls: bool,
    /// The edges without a wall, those of holes included: a blast passes over a hole.
    pub(super) open: Edges<W>,
}

impl<W: Word> Grid<W> {
    /// A full rectangle.
    pub fn new(size: Size) -> Self {
        Self::shaped(size, Cells::NONE, Cells::NONE, Cells::NONE)
    }

    /// A rectangle with `holes`, and with walls below some cells and to the right of others.
    pub fn shaped(
        size: Size,
        holes: Cells<W>,
        walls_below: Cells<W>,
        walls_right: Cells<W>,
    ) -> Self {
        let joined = |way| {
            let inside = |cell: &Cell| cell.toward(way).is_some_and(|next| size.contains(next));
            size.cells().filter(inside).collect()
        };
        let whole = Edges { down: joined(Direction::Down), right: joined(Direction::Right) };
        let open = Edges { down: whole.down - walls_below, right: whole.right - walls_right };
        let cells = Cells::from_iter(size.cells()) - holes;
        let over_a_cell = whole.step(whole.ray(cells, Direction::Up), Direction::Up);
        let chutes = holes & over_a_cell & whole.ray(cells, Direction::Down);
        Self { size, cells, chutes, exits: cells - over_a_cell, has_walls: open != whole, open }
    }

    /// Whether it has no hole and no wall.
    pub fn is_plain(&self) -> bool {
        !self.has_walls && self.cells.len() == u32::from(self.size.rows) * u32::from(self.size.cols)
    }

    /// Whether a wall lies on that side of `cell`. The board's own edge is not a wall.
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        cell.toward(side).is_some_and(|next| self.size.contains(next))
            && !self.open.on(side).contains(cell)
    }

    /// The lowest cell of each column, where relics leave.
    #[inline(always)]
    pub fn exits(&self) -> Cells<W> {
        self.exits
    }

    #[inline(always)]
    pub(super) fn chutes(&self) -> Cells<W> {
        self.chutes
    }

    /// The cells that can be reached from `cells` without crossing a wall.
    pub fn room_of(&self, cells: Cells<W>) -> Cells<W> {
        self.open.flood(cells) & self.cells
    }

    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell that can hold something.
    #[inline(always)]
    pub fn cells(&self) -> Cells<W> {
        self.cells
    }

    /// Where `cells` land after one step that way. Those with no way through are dropped.
    #[inline(always)]
    pub fn step(&self, cells: Cells<W>, way: Direction) -> Cells<W> {
        self.open.step(cells, way)
    }

    /// `cells`, and the cells straight on from them that way, as far as a wall.
    #[inline(always)]
    pub fn ray(&self, cells: Cells<W>, way: Direction) -> Cells<W> {
        self.open.ray(cells, way) & self.cells
    }

    /// `cells`, and all that a blast of `radius` reaches from them.
    #[inline(always)]
    pub fn spread(&self, cells: Cells<W>, radius: u8) -> Cells<W> {
        (0..radius).fold(cells, |cells, _| {
            let turning = |first, then| self.open.widen(self.open.widen(cells, first), then);
            let reached = turning(Direction::Down, Direction::Right);
            // A diagonal step may go either way round its corner, and only a wall tells them apart.
            if self.has_walls {
                reached | turning(Direction::Right, Direction::Down)
            } else {
                reached
            }
        })
    }

    pub(super) fn convert<V: Word>(&self) -> Grid<V> {
        Grid {
            size: self.size,
            cells: self.cells.convert(),
            chutes: self.chutes.convert(),
            exits: self.exits.convert(),
            has_walls: self.has_walls,
            open: self.open.convert(),
        }
    }
}
