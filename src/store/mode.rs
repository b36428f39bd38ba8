//! The ways to play, and the level that each stands for.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::{
    level::{Level, Series},
    rules::Limits,
    search::another_puzzle,
};

pub const CAMPAIGN_LEVELS: u8 = 60;
pub const PUZZLES: u8 = 60;
pub const LEVELS_IN_CHAPTER: u8 = 10;
/// The levels in `assets/levels/daily`, which take turns.
const DAILY_RECIPES: u16 = 7;

/// What a game counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mode {
    /// A level of the campaign, from 1.
    Campaign(u8),
    /// A built-in puzzle, from 1.
    Puzzle(u8),
    /// A puzzle that the generator makes from the seed.
    FreshPuzzle {
        par: u8,
    },
    Free(FreePlay),
    Daily(Day),
    /// A level from a file.
    Custom,
}

/// The choices that make up a game of free play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(default)]
pub struct FreePlay {
    pub base: Base,
    pub specials: bool,
    pub length: Length,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Base {
    #[default]
    Blast,
    Classic,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Length {
    /// 30 moves.
    #[default]
    Moves,
    /// 90 seconds.
    Timed,
    Endless,
}

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Slot {
    Campaign,
    Puzzle,
    Free,
    Daily,
    Custom,
}

impl Slot {
    pub const ALL: [Self; 5] =
        [Self::Campaign, Self::Puzzle, Self::Free, Self::Daily, Self::Custom];
}

impl Base {
    pub const ALL: [Self; 2] = [Self::Blast, Self::Classic];

    fn built_in(self) -> &'static str {
        match self {
            Self::Blast => "blast",
            Self::Classic => "classic",
        }
    }
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Moves, Self::Timed, Self::Endless];

    fn limits(self) -> Limits {
        match self {
            Self::Moves => Limits { moves: Some(30), seconds: None },
            Self::Timed => Limits { moves: None, seconds: Some(90) },
            Self::Endless => Limits::default(),
        }
    }
}

impl FreePlay {
    /// Every combination of the choices.
    pub fn all() -> impl Iterator<Item = Self> {
        let with = |base, specials| Length::ALL.map(|length| Self { base, specials, length });
        Base::ALL.into_iter().flat_map(move |base| [with(base, false), with(base, true)]).flatten()
    }
}

impl Mode {
    /// The mode in which the built-in level of that name is played.
    pub fn of_built_in(name: &str) -> Option<Self> {
        let free = Base::ALL.map(|base| Self::Free(FreePlay { base, ..FreePlay::default() }));
        let mut modes = Self::numbered().chain(free);
        modes.find(|mode| mode.built_in().is_some_and(|built_in| built_in == name))
    }

    /// Every level of the campaign, and every built-in puzzle.
    pub(super) fn numbered() -> impl Iterator<Item = Self> {
        (1..=CAMPAIGN_LEVELS).map(Self::Campaign).chain((1..=PUZZLES).map(Self::Puzzle))
    }

    fn built_in(self) -> Option<String> {
        match self {
            Self::Campaign(number) => Some(Series::Campaign.name_of(number)),
            Self::Puzzle(number) => Some(Series::Puzzles.name_of(number)),
            Self::Free(choices) => Some(choices.base.built_in().into()),
            Self::Daily(day) => Some(format!("daily/{}", day.0 % DAILY_RECIPES + 1)),
            Self::FreshPuzzle { .. } | Self::Custom => None,
        }
    }

    /// The level that is played. Only a fresh puzzle depends on the seed, and takes time to make.
    pub fn level(self, seed: u64) -> Option<Level> {
        if let Self::FreshPuzzle { par } = self {
            return Some(another_puzzle(par.into(), seed));
        }
        let mut level = Level::open(self.built_in()?).ok()?;
        if let Self::Free(FreePlay { specials, length, .. }) = self {
            level.setup.rules.specials = specials;
            level.setup.limits = length.limits();
        }
        Some(level)
    }

    pub fn slot(self) -> Slot {
        match self {
            Self::Campaign(_) => Slot::Campaign,
            Self::Puzzle(_) | Self::FreshPuzzle { .. } => Slot::Puzzle,
            Self::Free(_) => Slot::Free,
            Self::Daily(_) => Slot::Daily,
            Self::Custom => Slot::Custom,
        }
    }

    /// Whether moves can be taken back without the game counting as assisted.
    pub fn undo_is_free(self) -> bool {
        self.slot() == Slot::Puzzle || self.is_endless()
    }

    pub(super) fn is_endless(self) -> bool {
        matches!(self, Self::Free(FreePlay { length: Length::Endless, .. }))
    }
}

/// A few plain words, for the lab and for the names of files.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(number) => write!(f, "campaign {number}"),
            Self::Puzzle(number) => write!(f, "puzzle {number}"),
            Self::FreshPuzzle { par } => write!(f, "par {par} puzzle"),
            Self::Free(choices) => write!(f, "free {}", choices.base.built_in()),
            Self::Daily(day) => write!(f, "daily {day}"),
            Self::Custom => f.write_str("custom"),
        }
    }
}
