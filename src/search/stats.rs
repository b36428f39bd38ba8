//! What a playtest found.

use std::collections::BTreeMap;

use super::{CurvePoint, Heat, Histogram, Rate, curve::WinningLimits};
use crate::rules::Outcome;

/// The figures of any number of games of one level. All but the curve stop at the level's limits.
///
/// They are whole numbers, so batches merge to the same result in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub games: u64,
    /// The moves played in all games.
    pub turns: u64,
    /// The tiles cleared in all games.
    pub cleared: u64,
    pub reshuffles: u64,
    /// The moves played past the level's limits, to draw the curve.
    pub extra_turns: u64,
    /// How many games ended in each way.
    pub outcomes: BTreeMap<Outcome, u64>,
    /// The moves that each game took.
    pub moves: Histogram,
    pub winning_moves: Histogram,
    /// Each game's [final score](crate::rules::Game::final_score).
    pub scores: Histogram,
    pub winning_scores: Histogram,
    /// The waves in each turn.
    pub cascades: Histogram,
    pub heat: Heat,
    pub(super) limits: WinningLimits,
}

impl Stats {
    /// Adds other games of the same level, bot and options.
    pub fn merge(&mut self, other: &Self) {
        if other.games == 0 {
            return;
        }
        if self.games == 0 {
            return self.clone_from(other);
        }
        self.games += other.games;
        self.turns += other.turns;
        self.cleared += other.cleared;
        self.reshuffles += other.reshuffles;
        self.extra_turns += other.extra_turns;
        for (&outcome, games) in &other.outcomes {
            *self.outcomes.entry(outcome).or_default() += games;
        }
        self.moves.merge(&other.moves);
        self.winning_moves.merge(&other.winning_moves);
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.cascades.merge(&other.cascades);
        self.heat.merge(&other.heat);
        self.limits.merge(&other.limits);
    }

    pub fn wins(&self) -> u64 {
        self.outcomes.get(&Outcome::Won).copied().unwrap_or(0)
    }

    pub fn win_rate(&self) -> Rate {
        Rate::of(self.wins(), self.games)
    }

    /// The win rate under each move limit from 1. It is empty for a level with no goals.
    ///
    /// No bot looks at the moves left, so each point is what a playtest with that limit would find.
    pub fn curve(&self) -> Vec<CurvePoint> {
        self.limits.curve(self.games)
    }

    /// The point of the curve whose win rate is nearest to `share`; of equals, the fewest moves.
    pub fn closest_limit(&self, share: f64) -> Option<CurvePoint> {
        let miss = |point: &CurvePoint| (point.win_rate.share - share).abs();
        self.curve().into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }
}
