//! The game's source of chance.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A generator that gives the same numbers for a seed on every platform and in every release.
///
/// `rand` keeps that promise for raw bits but not for ranges, so ranges are drawn here.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`. The bias is below `bound` in 2⁶⁴.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }
}
