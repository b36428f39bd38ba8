//! What the game can ask to hear.

use crate::rules::Blocker;

/// The wave at which the chime stops climbing. Any higher and it would be shrill.
pub(super) const TOP_WAVE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Click,
    Pick,
    Swap,
    Refuse,
    /// A chime that climbs the scale with the wave, counted from 1.
    Match {
        wave: u32,
    },
    /// The thump under a match.
    Blast,
    Land,
    SpecialMade,
    Rocket,
    Bomb,
    Prism,
    /// Two specials going off together.
    Pair,
    Hit(Blocker),
    Shatter,
    Relic,
    Creep,
    Shuffle,
    WellAimed,
    Hint,
    /// The first, second or third star of a result, counted from 1.
    Star {
        nth: u8,
    },
    Firework,
    Win,
    Lose,
}

impl Sound {
    /// Every sound that differs from the others. The earlier get their voices first in a crowd.
    pub const ALL: [Self; 38] = [
        Self::Win,
        Self::Lose,
        Self::Star { nth: 1 },
        Self::Star { nth: 2 },
        Self::Star { nth: 3 },
        Self::Pair,
        Self::Prism,
        Self::Bomb,
        Self::Rocket,
        Self::Match { wave: 1 },
        Self::Match { wave: 2 },
        Self::Match { wave: 3 },
        Self::Match { wave: 4 },
        Self::Match { wave: 5 },
        Self::Match { wave: 6 },
        Self::Match { wave: 7 },
        Self::Match { wave: 8 },
        Self::Match { wave: 9 },
        Self::Match { wave: TOP_WAVE },
        Self::Blast,
        Self::Relic,
        Self::SpecialMade,
        Self::WellAimed,
        Self::Shatter,
        Self::Hit(Blocker::Ice),
        Self::Hit(Blocker::Crate),
        Self::Hit(Blocker::Steel),
        Self::Hit(Blocker::Chain),
        Self::Hit(Blocker::Creeper),
        Self::Creep,
        Self::Shuffle,
        Self::Firework,
        Self::Refuse,
        Self::Swap,
        Self::Pick,
        Self::Click,
        Self::Hint,
        Self::Land,
    ];

    /// Where it is in [`Self::ALL`]. Waves and stars out of range count as the nearest in range.
    pub(super) fn place(self) -> Option<usize> {
        let nearest = match self {
            Self::Match { wave } => Self::Match { wave: wave.clamp(1, TOP_WAVE) },
            Self::Star { nth } => Self::Star { nth: nth.clamp(1, 3) },
            other => other,
        };
        Self::ALL.iter().position(|&sound| sound == nearest)
    }
}
