//! The endless supply of puzzles that follows the built-in ones.
//!
//! A game code names one by its par and seed, so a change here or in the generator breaks codes.

use std::ops::RangeInclusive;

use super::{Parts, PuzzleRequest, generate};
use crate::{
    level::Level,
    rules::{Dice, Size},
};

/// The pars that [`another_puzzle`] makes.
pub const PUZZLE_PARS: RangeInclusive<u32> = 2..=7;
/// The effort of one attempt. It sets how long a puzzle is polished, and so how long players wait.
const EFFORT: u64 = 6_000_000;
/// Shorter puzzles have no parts, as those who ask for them may not have met any yet.
const LEAST_PAR_WITH_PARTS: u32 = 5;

/// A puzzle of that par, or of the nearest in [`PUZZLE_PARS`].
pub fn another_puzzle(par: u32, seed: u64) -> Level {
    let par = par.clamp(*PUZZLE_PARS.start(), *PUZZLE_PARS.end());
    let mut dice = Dice::new(seed);
    // Each request suits its par, so the first attempt all but always succeeds.
    loop {
        let request = request_for(par, &mut dice);
        if let Some(level) = generate(&request, dice.bits()) {
            return Level { name: format!("Par {par} puzzle"), ..level };
        }
    }
}

fn request_for(par: u32, dice: &mut Dice) -> PuzzleRequest {
    let (rows, cols, kinds) = match par {
        ..=2 => (4, 4, 4),
        3 => (5, 5, 5),
        4 => (6, 6, 5),
        5 => (6, 7, 6),
        6 => (7, 7, 6),
        _ => (7, 8, 6),
    };
    let size = Size { rows: rows + dice.below(2) as u8, cols };
    let parts = match dice.below(5) {
        _ if par < LEAST_PAR_WITH_PARTS => Parts::default(),
        0 => Parts { walls: 5, ..Parts::default() },
        1 => Parts { crates: 3, ..Parts::default() },
        2 => Parts { specials: 1, ..Parts::default() },
        _ => Parts::default(),
    };
    PuzzleRequest { parts, effort: EFFORT, ..PuzzleRequest::new(size, kinds, par) }
}
