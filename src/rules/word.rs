//! The integers that hold one bit for each cell.

use std::{
    fmt::Debug,
    hash::Hash,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use super::Size;

/// The word that fits every board.
pub type Wide = ethnum::U256;

/// An unsigned integer seen as a square of cells, one column after another.
pub trait Word:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + From<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The side of the square. It is a constant so that every shift is by a constant.
    const SIDE: u32;
    /// How many 64-bit pieces make the word.
    const LIMBS: u32;
    /// How many doublings of a step span the side.
    const DOUBLINGS: usize = Self::SIDE.next_power_of_two().ilog2() as usize;
    const ZERO: Self;

    fn ones(self) -> u32;
    fn first_one(self) -> u32;
    fn without_first_one(self) -> Self;
    fn low_limb(self) -> u64;

    /// A shift toward the top of each column. Bits that leave a column may be lost.
    #[inline(always)]
    fn raised(self, steps: u32) -> Self {
        self >> steps
    }

    /// A shift toward the foot of each column. Bits that leave a column may be lost.
    #[inline(always)]
    fn lowered(self, steps: u32) -> Self {
        self << steps
    }
}

macro_rules! word {
    ($word:ty, side: $side:literal, zero: $zero:expr, low_limb: $low_limb:expr $(, $more:item)*) => {
        impl Word for $word {
            const SIDE: u32 = $side;
            const LIMBS: u32 = <$word>::BITS / u64::BITS;
            const ZERO: Self = $zero;

            #[inline(always)]
            fn ones(self) -> u32 {
                self.count_ones()
            }
            #[inline(always)]
            fn first_one(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn without_first_one(self) -> Self {
                self & self.wrapping_sub(Self::from(1u64))
            }
            #[inline(always)]
            fn low_limb(self) -> u64 {
                $low_limb(self)
            }
            $($more)*
        }
    };
}

word!(u64, side: 8, zero: 0, low_limb: |word| word);
word!(u128, side: 11, zero: 0, low_limb: |word| word as u64);
word!(Wide, side: 16, zero: Wide::ZERO, low_limb: Wide::as_u64,
    #[inline(always)]
    fn raised(self, steps: u32) -> Self {
        map_limbs(self, |limb| limb >> steps)
    },
    #[inline(always)]
    fn lowered(self, steps: u32) -> Self {
        map_limbs(self, |limb| limb << steps)
    }
);

/// No column of the wide word straddles two limbs, so a shift along one need carry nothing.
#[inline(always)]
fn map_limbs(word: Wide, change: impl Fn(u64) -> u64) -> Wide {
    let half = |half: u128| {
        u128::from(change((half >> 64) as u64)) << 64 | u128::from(change(half as u64))
    };
    let (high, low) = word.into_words();
    Wide::from_words(half(high), half(low))
}

/// The narrowest word that holds a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Bits64,
    Bits128,
    Bits256,
}

impl Width {
    #[inline(always)]
    pub fn of(size: Size) -> Self {
        match u32::from(size.rows.max(size.cols)) {
            side if side <= u64::SIDE => Self::Bits64,
            side if side <= u128::SIDE => Self::Bits128,
            _ => Self::Bits256,
        }
    }
}

/// Evaluates `$body` with `$word` naming the narrowest [`Word`] that holds a board of `$size`.
#[macro_export]
macro_rules! with_narrowest_word {
    ($size:expr, $word:ident => $body:expr) => {
        match $crate::rules::Width::of($size) {
            $crate::rules::Width::Bits64 => {
                type $word = u64;
                $body
            }
            $crate::rules::Width::Bits128 => {
                type $word = u128;
                $body
            }
            $crate::rules::Width::Bits256 => {
                type $word = $crate::rules::Wide;
                $body
            }
        }
    };
}
