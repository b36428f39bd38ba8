//! What the player has won, and their best results.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
};

use serde::{Deserialize, Serialize};

use super::{CAMPAIGN_LEVELS, Day, Mode, Run, Slot};
use crate::{level::Stars, rules::Outcome};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the number of the campaign's level.
    stars: BTreeMap<u8, u8>,
    best_scores: BTreeMap<Mode, u64>,
    puzzle_moves: BTreeMap<u8, u32>,
    days_won: BTreeSet<Day>,
    /// The serial number of the save with which each slot's last game ended.
    endings: BTreeMap<Slot, u64>,
}

/// The stars that a game has earned: none unless it is won, and one if it was assisted.
pub fn stars_for(run: &Run) -> u8 {
    let (level, game) = (run.level(), run.game());
    let (score, moves) = (game.final_score(), game.tally().moves);
    match (level.stars, level.par) {
        _ if game.outcome() != Some(Outcome::Won) => 0,
        _ if run.is_assisted() => 1,
        (stars, Some(par)) if stars.is_none() || run.mode().slot() == Slot::Puzzle => {
            stars_for_moves(moves, par)
        }
        (Some(Stars { three, .. }), _) if score >= three => 3,
        (Some(Stars { two, .. }), _) if score >= two => 2,
        _ => 1,
    }
}

/// The stars for solving a puzzle in so many moves.
pub fn stars_for_moves(moves: u32, par: u32) -> u8 {
    3 - moves.saturating_sub(par).min(2) as u8
}

impl Progress {
    /// The most stars won on a level of the campaign.
    pub fn stars(&self, level: u8) -> u8 {
        self.stars.get(&level).map_or(0, |&stars| stars.min(3))
    }

    /// Whether every earlier level is won. A win out of turn counts once the others catch up.
    pub fn is_unlocked(&self, level: u8) -> bool {
        (1..=CAMPAIGN_LEVELS).contains(&level) && (1..level).all(|earlier| self.stars(earlier) > 0)
    }

    pub fn best_score(&self, mode: Mode) -> Option<u64> {
        self.best_scores.get(&mode).copied()
    }

    /// The fewest moves in which a built-in puzzle has been solved.
    pub fn puzzle_moves(&self, puzzle: u8) -> Option<u32> {
        self.puzzle_moves.get(&puzzle).copied()
    }

    pub fn has_won_daily(&self, day: Day) -> bool {
        self.days_won.contains(&day)
    }

    /// The days won in a row, up to today or, while today's is still to be won, up to yesterday.
    pub fn streak(&self, today: Day) -> u32 {
        let earlier = iter::successors(today.previous(), |day| day.previous());
        let earlier = earlier.take_while(|&day| self.has_won_daily(day)).count() as u32;
        earlier + u32::from(self.has_won_daily(today))
    }

    /// Takes in a game's result, and says whether it is a new best. A second time changes nothing.
    pub(super) fn count(&mut self, run: &Run) -> bool {
        let (mode, game, stars) = (run.mode(), run.game(), stars_for(run));
        match mode {
            Mode::Campaign(level) if stars > 0 => {
                self.stars.insert(level, stars.max(self.stars(level)));
            }
            Mode::Daily(day) if stars > 0 && run.seed() == day.seed() => {
                self.days_won.insert(day);
            }
            // An endless game has no end to wait for.
            Mode::Free(_) if game.outcome().is_some() || mode.is_endless() => {}
            Mode::Puzzle(puzzle) if stars > 0 => {
                let moves = game.tally().moves;
                let is_record = self.puzzle_moves(puzzle).is_none_or(|fewest| moves < fewest);
                self.puzzle_moves.extend(is_record.then_some((puzzle, moves)));
                return is_record;
            }
            _ => return false,
        }
        let score = game.final_score();
        let is_record = !run.is_assisted() && score > self.best_score(mode).unwrap_or(0);
        self.best_scores.extend(is_record.then_some((mode, score)));
        is_record
    }

    pub(super) fn last_ending(&self, slot: Slot) -> u64 {
        self.endings.get(&slot).copied().unwrap_or(0)
    }

    pub(super) fn note_ending(&mut self, slot: Slot, serial: u64) {
        self.endings.insert(slot, serial);
    }
}
