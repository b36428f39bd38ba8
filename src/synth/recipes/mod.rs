//! The notes of every sound. Each reads `TIMBRE.note(hertz, level, seconds that it rings)`.
//!
//! The more often a sound is heard, the softer and shorter it is.

mod board;
mod cues;

use self::{board::*, cues::*};
use super::{Sound, note::Note, pitch::*, sound::TOP_WAVE};
use crate::rules::Blocker;

pub enum Tuning {
    Exact,
    /// Moved to another note of the scale.
    Times(f32),
    /// Not musical, so a little different each time, as real knocks are.
    Loose,
}

pub fn recipe(sound: Sound) -> (&'static [Note], Tuning) {
    use Tuning::{Exact, Loose, Times};
    match sound {
        Sound::Click => (CLICK, Exact),
        Sound::Pick => (PICK, Exact),
        Sound::Swap => (SWAP, Loose),
        Sound::Refuse => (REFUSE, Exact),
        Sound::Match { wave: TOP_WAVE.. } => (TOP_MATCH, Times(1.0)),
        Sound::Match { wave } => (MATCH, Times(scale(wave as i32 - 1) / C4)),
        Sound::Blast => (BLAST, Loose),
        Sound::Land => (LAND, Loose),
        Sound::SpecialMade => (SPECIAL_MADE, Exact),
        Sound::Rocket => (ROCKET, Loose),
        Sound::Bomb => (BOMB, Loose),
        Sound::Prism => (PRISM, Exact),
        Sound::Pair => (PAIR, Exact),
        Sound::Hit(Blocker::Ice) => (ICE, Loose),
        Sound::Hit(Blocker::Crate) => (CRATE, Loose),
        Sound::Hit(Blocker::Steel) => (STEEL, Loose),
        Sound::Hit(Blocker::Chain) => (CHAIN, Loose),
        Sound::Hit(Blocker::Creeper) => (CREEPER, Loose),
        Sound::Shatter => (SHATTER, Loose),
        Sound::Relic => (RELIC, Exact),
        Sound::Creep => (CREEP, Loose),
        Sound::Shuffle => (SHUFFLE, Exact),
        Sound::WellAimed => (WELL_AIMED, Exact),
        Sound::Hint => (HINT, Exact),
        Sound::Star { nth: ..=1 } => (STAR, Exact),
        Sound::Star { nth: 2 } => (STAR, Times(D5 / C5)),
        Sound::Star { nth: 3.. } => (STAR, Times(G5 / C5)),
        Sound::Firework => (FIREWORK, Loose),
        Sound::Win => (WIN, Exact),
        Sound::Lose => (LOSE, Exact),
    }
}
