//! A set of cells in one word. The bit layout stays inside this file.

use std::{
    fmt,
    hint::select_unpredictable,
    iter,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use serde::{Serialize, Serializer};

use super::{Cell, Dice, Direction, Size, Wide, Word};
use crate::with_narrowest_word;

/// A set of cells. `&`, `|`, `^` and `-` are the set operations.
///
/// It iterates column by column, each from the top, whatever the word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells<W = Wide>(W);

impl<W: Word> Cells<W> {
    pub const NONE: Self = Self(W::ZERO);

    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        Self(W::from(1) << (u32::from(cell.col) * W::SIDE + u32::from(cell.row)))
    }

    /// Each cell of a board with even odds, and stray cells outside it.
    ///
    /// The draw is made in the board's narrowest word, so that every word sees the same game.
    #[inline(always)]
    pub(super) fn random(size: Size, dice: &mut Dice) -> Self {
        if W::LIMBS == 1 {
            return Self::from_limbs(dice);
        }
        with_narrowest_word!(size, Narrowest => Cells::<Narrowest>::from_limbs(dice).convert())
    }

    #[inline(always)]
    fn from_limbs(dice: &mut Dice) -> Self {
        Self((0..W::LIMBS).fold(W::ZERO, |word, limb| word | W::from(dice.bits()) << (limb * 64)))
    }

    /// The same cells in another word, less those that it has no room for.
    #[inline(always)]
    pub fn convert<V: Word>(self) -> Cells<V> {
        if W::SIDE == V::SIDE {
            let limb = |n| V::from((self.0 >> (n * 64)).low_limb()) << (n * 64);
            return Cells((0..W::LIMBS).fold(V::ZERO, |word, n| word | limb(n)));
        }
        let side = W::SIDE.min(V::SIDE);
        let column = |col| (self.0 >> (col * W::SIDE)).low_limb() & ((1 << side) - 1);
        Cells((0..side).fold(V::ZERO, |word, col| word | V::from(column(col)) << (col * V::SIDE)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == W::ZERO
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.ones()
    }

    /// As [`Self::len`], and quicker for a set that is mostly empty.
    ///
    /// A portable build has no instruction that counts bits, so `len` takes a dozen for each limb.
    #[inline(always)]
    pub fn len_of_few(self) -> u32 {
        self.iter().count() as u32
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(Self::only(cell))
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set if `keep` holds, else nothing.
    #[inline(always)]
    pub fn when(self, keep: bool) -> Self {
        select_unpredictable(keep, self, Self::NONE)
    }

    /// The first cell alone, or nothing.
    #[inline(always)]
    pub fn first_only(self) -> Self {
        self ^ Self(self.0.without_first_one())
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        let bit = self.0.first_one();
        (!self.is_empty()).then(|| Cell::new((bit % W::SIDE) as u8, (bit / W::SIDE) as u8))
    }

    /// The cell that [`Self::iter`] would give after skipping `n`.
    #[inline(always)]
    pub fn nth(mut self, n: u32) -> Option<Cell> {
        // A random `n` is mostly small. A fixed count of steps is quicker than a wrong guess at it.
        const FIXED_STEPS: u32 = 5;
        for step in 0..FIXED_STEPS {
            self = select_unpredictable(step < n, Self(self.0.without_first_one()), self);
        }
        Self((FIXED_STEPS..n).fold(self.0, |word, _| word.without_first_one())).first()
    }

    /// How many of the set come before `cell`.
    pub fn rank(self, cell: Cell) -> u32 {
        (self - Self(!W::ZERO << Self::only(cell).0.first_one())).len()
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || {
            let cell = self.first()?;
            self.0 = self.0.without_first_one();
            Some(cell)
        })
    }

    /// Each side of a cell in the set that faces out of the set.
    pub fn boundary(self) -> impl Iterator<Item = (Cell, Direction)> {
        let room = Size { rows: W::SIDE as u8, cols: W::SIDE as u8 };
        let inside = move |cell| room.contains(cell) && self.contains(cell);
        let sides = self.iter().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        sides.filter(move |(cell, side)| !cell.toward(*side).is_some_and(inside))
    }

    /// Every cell moved that way. What leaves a column's end may enter the next, so callers
    /// mask the result; [`Grid::step`](super::Grid::step) does it for them.
    #[inline(always)]
    pub(super) fn shifted(self, direction: Direction, steps: u32) -> Self {
        Self(match direction {
            Direction::Up => self.0.raised(steps),
            Direction::Down => self.0.lowered(steps),
            Direction::Left => self.0 >> (steps * W::SIDE),
            Direction::Right => self.0 << (steps * W::SIDE),
        })
    }

    /// Exchanges the membership of two single cells.
    #[inline(always)]
    pub(super) fn exchange(&mut self, a: Self, b: Self) {
        *self ^= (a | b).when(self.overlaps(a) != self.overlaps(b));
    }
}

macro_rules! set_operation {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<W: Word> $op for Cells<W> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let Self($a) = self;
                Self($word)
            }
        }
        impl<W: Word> $assign for Cells<W> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operation!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operation!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operation!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// The complement reaches past the board's edges: use it as a mask only.
impl<W: Word> Not for Cells<W> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<W: Word> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::only(cell))
    }
}

impl<W: Word> fmt::Debug for Cells<W> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells: Vec<_> = self.iter().map(|cell| cell.to_string()).collect();
        write!(f, "{{{}}}", cells.join(" "))
    }
}

/// A list of cells in reading order.
impl<W: Word> Serialize for Cells<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut cells: Vec<_> = self.iter().collect();
        cells.sort();
        cells.serialize(serializer)
    }
}
