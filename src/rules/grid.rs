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

/// The part of a board that never changes during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<W: Word = Wide> {
    size: Size,
    cells: Cells<W>,
    pub(super) open: Edges<W>,
}

impl<W: Word> Grid<W> {
    /// A full rectangle.
    pub fn new(size: Size) -> Self {
        let joined = |way| {
            let inside = |cell: &Cell| cell.toward(way).is_some_and(|next| size.contains(next));
            size.cells().filter(inside).collect()
        };
        let open = Edges { down: joined(Direction::Down), right: joined(Direction::Right) };
        Self { size, cells: size.cells().collect(), open }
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

    /// `cells`, and all that a blast of `radius` reaches from them.
    #[inline(always)]
    pub fn spread(&self, cells: Cells<W>, radius: u8) -> Cells<W> {
        (0..radius).fold(cells, |cells, _| {
            self.open.widen(self.open.widen(cells, Direction::Down), Direction::Right)
        })
    }

    pub(super) fn convert<V: Word>(&self) -> Grid<V> {
        Grid { size: self.size, cells: self.cells.convert(), open: self.open.convert() }
    }
}
