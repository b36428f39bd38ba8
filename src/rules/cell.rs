//! Places on a board, and the ways between them.

use std::{fmt, ops::RangeInclusive};

use serde::{Serialize, Serializer};

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Reads two cells as `ROW,COL:ROW,COL`.
    pub fn parse_pair(text: &str) -> Option<[Self; 2]> {
        let cell = |text: &str| {
            let (row, col) = text.split_once(',')?;
            Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        let (a, b) = text.split_once(':')?;
        Some([cell(a)?, cell(b)?])
    }

    /// The next cell that way, which may lie past the bottom or right of a given board.
    pub fn toward(self, direction: Direction) -> Option<Self> {
        let Self { row, col } = self;
        Some(match direction {
            Direction::Up => Self::new(row.checked_sub(1)?, col),
            Direction::Down => Self::new(row.checked_add(1)?, col),
            Direction::Left => Self::new(row, col.checked_sub(1)?),
            Direction::Right => Self::new(row, col.checked_add(1)?),
        })
    }

    /// The way to `other`, if the two share an edge.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.toward(way) == Some(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// One of the four ways out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// A quarter turn clockwise.
    #[inline(always)]
    pub const fn turned(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }
}

/// The rows and columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: u8,
    pub cols: u8,
}

impl Size {
    /// How long a side may be.
    pub const SIDES: RangeInclusive<u8> = 3..=16;

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.cols).map(move |col| Cell::new(row, col))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| self.row(row))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
