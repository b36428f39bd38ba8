//! What a player can do in a turn.

use std::fmt;

use serde::Serialize;
use thiserror::Error;

use super::{Cell, Cells, Direction, Size, Wide, Word, grid::Edges};

/// Two cells that share an edge. Which was picked first makes no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Swap([Cell; 2]);

impl Swap {
    pub fn new(a: Cell, b: Cell) -> Result<Self, MoveError> {
        a.direction_to(b).ok_or(MoveError::NotNeighbours(a, b))?;
        Ok(Self([a.min(b), a.max(b)]))
    }

    /// The swap of `cell` with its neighbour below or on the right.
    #[inline(always)]
    pub(super) fn leading(cell: Cell, way: Direction) -> Self {
        let down = u8::from(way == Direction::Down);
        Self([cell, Cell::new(cell.row + down, cell.col + 1 - down)])
    }

    /// The upper or left cell, then the other.
    #[inline(always)]
    pub fn cells(self) -> [Cell; 2] {
        self.0
    }

    /// The partner of `cell`, if it is one of the two.
    pub fn other(self, cell: Cell) -> Option<Cell> {
        let [a, b] = self.0;
        (cell == a).then_some(b).or((cell == b).then_some(a))
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self.0[0].col == self.0[1].col
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.0[0], self.0[1])
    }
}

/// What a turn is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    Swap(Swap),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Swap(swap) => swap.fmt(f),
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("the board has not settled")]
    Busy,
    #[error("{0} is outside the {1} board (rows and columns count from 0)")]
    OffBoard(Cell, Size),
    #[error("{0} and {1} do not share an edge")]
    NotNeighbours(Cell, Cell),
    #[error("there is no tile at {0}")]
    NoTile(Cell),
    #[error("it makes no match")]
    NoMatch,
}

/// The legal moves of a settled board. They stay masks, since writing a list is slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<W: Word = Wide> {
    pub(super) swaps: Edges<W>,
}

impl<W: Word> Moves<W> {
    pub(super) const NONE: Self = Self { swaps: Edges { down: Cells::NONE, right: Cells::NONE } };

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.swaps.down | self.swaps.right).is_empty()
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.swaps.down.len() + self.swaps.right.len()
    }

    /// Whether `choice`, which must lie on the board, is among them.
    #[inline(always)]
    pub(super) fn contains(&self, choice: Move) -> bool {
        let Move::Swap(swap) = choice;
        let leaders = if swap.is_vertical() { self.swaps.down } else { self.swaps.right };
        leaders.contains(swap.cells()[0])
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> + use<W> {
        let swaps = |way| self.swaps.on(way).iter().map(move |cell| Swap::leading(cell, way));
        swaps(Direction::Down).chain(swaps(Direction::Right)).map(Move::Swap)
    }

    pub(super) fn convert<V: Word>(&self) -> Moves<V> {
        Moves { swaps: self.swaps.convert() }
    }
}
