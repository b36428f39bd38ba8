//! What a player can do in a turn.

use std::fmt;

use serde::{Serialize, Serializer};
use thiserror::Error;

use super::{Cell, Cells, Direction, Size, Wide, Word, grid::Edges};

/// Two cells that share an edge. Which was picked first makes no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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

/// What a turn is spent on. In text and JSON it is two cells, which for `Fire` are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    Swap(Swap),
    /// Set off the special in a cell, where it stands.
    Fire(Cell),
}

impl Move {
    pub fn between(a: Cell, b: Cell) -> Result<Self, MoveError> {
        if a == b { Ok(Self::Fire(a)) } else { Swap::new(a, b).map(Self::Swap) }
    }

    #[inline(always)]
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Swap(swap) => swap.cells(),
            Self::Fire(cell) => [cell; 2],
        }
    }

    /// Where the tile that ends up in `cell` comes from.
    pub fn source_of(self, cell: Cell) -> Cell {
        match self {
            Self::Swap(swap) => swap.other(cell).unwrap_or(cell),
            Self::Fire(_) => cell,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b] = self.cells();
        write!(f, "{a}:{b}")
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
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
    #[error("the tile at {0} is chained")]
    Held(Cell),
    #[error("a wall lies between {0} and {1}")]
    Walled(Cell, Cell),
    #[error("there is no special to fire at {0}")]
    NoSpecial(Cell),
    #[error("it makes no match")]
    NoMatch,
}

/// The legal moves of a settled board. They stay masks, since writing a list is slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<W: Word = Wide> {
    pub(super) swaps: Edges<W>,
    pub(super) fires: Cells<W>,
}

impl<W: Word> Moves<W> {
    pub(super) const NONE: Self =
        Self { swaps: Edges { down: Cells::NONE, right: Cells::NONE }, fires: Cells::NONE };

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.swaps.down | self.swaps.right | self.fires).is_empty()
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.swaps.down.len() + self.swaps.right.len() + self.fires.len_of_few()
    }

    /// Whether `choice`, which must lie on the board, is among them.
    #[inline(always)]
    pub(super) fn contains(&self, choice: Move) -> bool {
        let leaders = match choice {
            Move::Swap(swap) if swap.is_vertical() => self.swaps.down,
            Move::Swap(_) => self.swaps.right,
            Move::Fire(_) => self.fires,
        };
        leaders.contains(choice.cells()[0])
    }

    /// The move that [`Self::iter`] would give after skipping `n`.
    #[inline(always)]
    pub fn nth(&self, n: u32) -> Option<Move> {
        let Edges { down, right } = self.swaps;
        let swaps = down.len() + right.len();
        if n >= swaps {
            return self.fires.nth(n - swaps).map(Move::Fire);
        }
        let (leaders, n, way) = std::hint::select_unpredictable(
            n < down.len(),
            (down, n, Direction::Down),
            (right, n.wrapping_sub(down.len()), Direction::Right),
        );
        Some(Move::Swap(Swap::leading(leaders.nth(n)?, way)))
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> + use<W> {
        let swaps = |way| self.swaps.on(way).iter().map(move |cell| Swap::leading(cell, way));
        let swaps = swaps(Direction::Down).chain(swaps(Direction::Right)).map(Move::Swap);
        swaps.chain(self.fires.iter().map(Move::Fire))
    }

    pub(super) fn convert<V: Word>(&self) -> Moves<V> {
        Moves { swaps: self.swaps.convert(), fires: self.fires.convert() }
    }
}
