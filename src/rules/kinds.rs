//! The kinds of gem, one at a time and as bit planes for a whole board.

use std::fmt;

use serde::{Deserialize, Deserializer};

use super::{Cell, Cells, Dice, Direction, Size, Word};

/// One of the eight kinds of gem, written `A` to `H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: u8 = 8;

    /// The kinds in play when a level has `count` of them.
    pub fn first(count: u8) -> impl Iterator<Item = Self> {
        (0..count.min(Self::COUNT)).map(Self)
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::first(Self::COUNT).find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn has_bit(self, bit: usize) -> bool {
        self.0 >> bit & 1 == 1
    }
}

/// A bare letter, in either case.
impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[rustfmt::skip]
        enum Letter {
            #[serde(alias = "a")] A, #[serde(alias = "b")] B, #[serde(alias = "c")] C,
            #[serde(alias = "d")] D, #[serde(alias = "e")] E, #[serde(alias = "f")] F,
            #[serde(alias = "g")] G, #[serde(alias = "h")] H,
        }
        Letter::deserialize(deserializer).map(|letter| Self(letter as u8))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A kind for every cell: plane `n` holds bit `n` of each. Cells without a gem hold zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Kinds<W: Word>(pub [Cells<W>; 3]);

impl<W: Word> Kinds<W> {
    pub fn at(&self, cell: Cell) -> Kind {
        Kind((0..3).map(|bit| u8::from(self.0[bit].contains(cell)) << bit).sum())
    }

    /// `kind` in each of `cells`.
    #[inline(always)]
    pub fn filled(cells: Cells<W>, kind: Kind) -> Self {
        Self([0, 1, 2].map(|bit| cells.when(kind.has_bit(bit))))
    }

    /// One of the first `count` kinds in each of `cells`, all equally likely.
    #[inline(always)]
    pub fn random(cells: Cells<W>, count: u8, size: Size, dice: &mut Dice) -> Self {
        match count {
            3 => Self::draw(cells, 2, size, dice, |[low, middle, _]| middle & low),
            4 => Self::draw(cells, 2, size, dice, |_| Cells::NONE),
            5 => Self::draw(cells, 3, size, dice, |[low, middle, high]| high & (middle | low)),
            6 => Self::draw(cells, 3, size, dice, |[_, middle, high]| high & middle),
            7 => Self::draw(cells, 3, size, dice, |[low, middle, high]| high & middle & low),
            _ => Self::draw(cells, 3, size, dice, |_| Cells::NONE),
        }
    }

    /// Every cell draws two or three `bits` at once, and those that drew `too_high` draw again.
    #[inline(always)]
    fn draw(
        mut cells: Cells<W>,
        bits: u8,
        size: Size,
        dice: &mut Dice,
        too_high: impl Fn([Cells<W>; 3]) -> Cells<W>,
    ) -> Self {
        let mut kinds = Self::default();
        while !cells.is_empty() {
            let (low, middle) = (Cells::random(size, dice), Cells::random(size, dice));
            let drawn =
                [low, middle, if bits == 3 { Cells::random(size, dice) } else { Cells::NONE }];
            let again = cells & too_high(drawn);
            kinds.add(Self(drawn).map(|plane| plane & (cells ^ again)));
            cells = again;
        }
        kinds
    }

    /// Writes `other` into cells that hold zeros.
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        for (plane, added) in self.0.iter_mut().zip(other.0) {
            *plane |= added;
        }
    }

    /// The cells in which the two differ.
    #[inline(always)]
    pub fn differences(&self, other: &Self) -> Cells<W> {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        (a ^ x) | (b ^ y) | (c ^ z)
    }

    /// What each cell sees when it looks at its neighbour on `side`.
    #[inline(always)]
    pub fn beside(&self, side: Direction) -> Self {
        self.map(|plane| plane.shifted(side.opposite(), 1))
    }

    #[inline(always)]
    pub fn map<V: Word>(&self, change: impl Fn(Cells<W>) -> Cells<V>) -> Kinds<V> {
        let [a, b, c] = self.0;
        Kinds([change(a), change(b), change(c)])
    }
}
