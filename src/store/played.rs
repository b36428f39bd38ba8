//! A move as it is remembered.

use std::{fmt, time::Duration};

use crate::rules::{Cell, Game, Move, MoveError, Silent};

/// A move, and the clock's reading when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub choice: Move,
    /// In whole milliseconds.
    pub clock: Duration,
}

impl Played {
    /// Plays the whole turn.
    pub(super) fn apply(self, game: &mut Game) -> Result<(), MoveError> {
        game.set_clock(self.clock);
        game.play(self.choice)?;
        game.settle(&mut Silent);
        Ok(())
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (cells, millis) = text.split_once('@').unwrap_or((text, "0"));
        let [a, b] = Cell::parse_pair(cells)?;
        let choice = Move::between(a, b).ok()?;
        Some(Self { choice, clock: Duration::from_millis(millis.parse().ok()?) })
    }
}

/// `1,2:1,3`, or with a clock `1,2:1,3@1500`.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.clock.as_millis() {
            0 => write!(f, "{}", self.choice),
            millis => write!(f, "{}@{millis}", self.choice),
        }
    }
}

/// A time as files can spell it.
pub(super) fn in_whole_millis(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis().try_into().unwrap_or(u64::MAX))
}

/// The moves, with spaces between them.
pub(super) fn spell(moves: &[Played]) -> String {
    moves.iter().map(Played::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn parse_all(text: &str) -> Option<Vec<Played>> {
    text.split_whitespace().map(Played::parse).collect()
}
