//! How the bots did on each level and in each chapter.

use serde::Serialize;

use crate::{
    level::{Level, Stars},
    search::{Bot, Stats},
    store,
};

pub const LEVELS_IN_CHAPTER: usize = store::LEVELS_IN_CHAPTER as usize;
/// Two stars go to a win as good as this percentile of greedy's wins.
const TWO_STARS: u8 = 50;
/// Three stars go to a win as good as this percentile of the planner's.
const THREE_STARS: u8 = 75;
/// Star thresholds are multiples of this, so that they are easy to read.
const STAR_STEP: u64 = 100;

/// The percentage of its games that each bot won.
#[derive(Clone, Copy, Serialize)]
pub struct Wins {
    pub random: f64,
    pub greedy: f64,
    pub planner: f64,
}

impl Wins {
    pub fn of(self, bot: Bot) -> f64 {
        match bot {
            Bot::Random => self.random,
            Bot::Greedy => self.greedy,
            Bot::Planner => self.planner,
        }
    }
}

/// One level's figures.
#[derive(Serialize)]
pub struct Rating {
    /// Its place in the campaign, from 1.
    pub number: usize,
    pub name: String,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
    pub win_percent: Wins,
    /// The thresholds in its file.
    pub stars: Option<Stars>,
    /// The thresholds that these games call for, if greedy and the planner each won any.
    pub suggested_stars: Option<Stars>,
}

impl Rating {
    pub fn new(number: usize, level: &Level, play: impl FnMut(Bot) -> Stats) -> Self {
        let [random, greedy, planner] = Bot::ALL.map(play);
        let percent = |stats: &Stats| 100.0 * stats.wins() as f64 / stats.games as f64;
        Self {
            number,
            name: level.name.clone(),
            moves: level.setup.limits.moves,
            seconds: level.setup.limits.seconds,
            win_percent: Wins {
                random: percent(&random),
                greedy: percent(&greedy),
                planner: percent(&planner),
            },
            stars: level.stars,
            suggested_stars: suggest_stars(&greedy, &planner),
        }
    }
}

fn suggest_stars(greedy: &Stats, planner: &Stats) -> Option<Stars> {
    let threshold = |stats: &Stats, percentile| {
        Some(stats.winning_scores.percentile(percentile)? / STAR_STEP * STAR_STEP)
    };
    let two = threshold(greedy, TWO_STARS)?;
    Some(Stars { two, three: threshold(planner, THREE_STARS)?.max(two + STAR_STEP) })
}

/// The means over one chapter's levels.
#[derive(Serialize)]
pub struct Chapter {
    pub number: usize,
    pub first_level: usize,
    pub last_level: usize,
    pub win_percent: Wins,
}

impl Chapter {
    pub fn all(levels: &[Rating]) -> Vec<Self> {
        let chapters = (1..).zip(levels.chunks(LEVELS_IN_CHAPTER));
        chapters.map(|(number, levels)| Self::new(number, levels)).collect()
    }

    fn new(number: usize, levels: &[Rating]) -> Self {
        let [random, greedy, planner] = Bot::ALL.map(|bot| {
            let total: f64 = levels.iter().map(|level| level.win_percent.of(bot)).sum();
            total / levels.len() as f64
        });
        Self {
            number,
            first_level: levels[0].number,
            last_level: levels[levels.len() - 1].number,
            win_percent: Wins { random, greedy, planner },
        }
    }
}
