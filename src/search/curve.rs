//! Win rates, and how they change with the move limit.

use serde::Serialize;

use super::Histogram;

/// The highest move limit that a curve goes to.
pub const LONGEST_CURVE: u32 = 1000;
/// The standard deviations on each side that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A share of games, from 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// Wilson's interval, which unlike the usual one stays honest near 0% and 100%.
    pub fn of(wins: u64, games: u64) -> Self {
        if games == 0 {
            return Self { share: 0.0, low: 0.0, high: 1.0 };
        }
        let (share, games) = (wins as f64 / games as f64, games as f64);
        let widening = 1.0 + Z * Z / games;
        let centre = (share + Z * Z / (2.0 * games)) / widening;
        let variance = share * (1.0 - share) / games + Z * Z / (4.0 * games * games);
        let margin = Z * variance.sqrt() / widening;
        Self {
            share,
            low: (centre - margin).clamp(0.0, share),
            high: (centre + margin).clamp(share, 1.0),
        }
    }
}

/// How the games would have gone under one move limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CurvePoint {
    pub moves: u32,
    pub wins: u64,
    pub win_rate: Rate,
}

/// The limits under which each game would have been won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WinningLimits {
    /// The highest limit that every game was played out to.
    pub reach: u32,
    /// For each game that wins under some limit, the least such limit.
    pub first: Histogram,
    /// For each game that had only to last and did not, the least limit that was too long.
    pub too_long: Histogram,
}

impl WinningLimits {
    pub fn merge(&mut self, other: &Self) {
        self.reach = self.reach.min(other.reach);
        self.first.merge(&other.first);
        self.too_long.merge(&other.too_long);
    }

    pub fn curve(&self, games: u64) -> Vec<CurvePoint> {
        let mut wins = 0;
        let points = (0..=self.reach).map(|moves| {
            wins = wins + self.first.count_of(moves.into()) - self.too_long.count_of(moves.into());
            CurvePoint { moves, wins, win_rate: Rate::of(wins, games) }
        });
        // No level has a limit of 0, but a written board may win before the first move.
        points.filter(|point| point.moves > 0).collect()
    }
}
