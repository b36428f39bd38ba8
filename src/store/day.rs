//! The date that a daily board belongs to.

use std::{fmt, str::FromStr};

use jiff::{
    ToSpan, ZonedDateTime,
    civil::{Date, date},
};
use serde::{Deserialize, Serialize};

use crate::rules::Dice;

const FIRST: Date = date(2000, 1, 1);

/// A date from 2000 to 2179. Any other is taken as the nearest of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub(super) u16);

impl Day {
    /// The date on the player's own calendar.
    pub fn today() -> Self {
        Self::of(ZonedDateTime::now().date())
    }

    fn of(date: Date) -> Self {
        Self((date - FIRST).get_days().clamp(0, u16::MAX.into()) as u16)
    }

    /// The seed of the day's board.
    pub fn seed(self) -> u64 {
        Dice::new(self.0.into()).below(1 << 25).into()
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (FIRST + i32::from(self.0).days()).fmt(f)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::of)
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
