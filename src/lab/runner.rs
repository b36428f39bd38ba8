//! Spreading games over threads, and showing how far they have come.

use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPool;

use super::{Failure, threads::Threads};
use crate::{
    rules::Setup,
    search::{Bot, LONGEST_CURVE, Options, Stats, play_games},
    text::brief,
};

/// More games than any machine will play, and few enough that no total overflows.
pub const MOST_GAMES: u64 = 1_000_000_000_000;
/// The times that the curve is doubled in length, to look for a target that lies beyond it.
const MOST_DOUBLINGS: u32 = 3;

pub struct Runner {
    pool: ThreadPool,
    games: u64,
    /// It draws itself on standard error, and only if that is a terminal.
    progress: ProgressBar,
}

impl Runner {
    pub fn new(threads: &Threads, games: u64, runs: usize) -> Result<Self, Failure> {
        let pool = threads.pool()?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
        let progress = ProgressBar::new(games.saturating_mul(runs as u64))
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Ok(Self { pool, games, progress })
    }

    /// Plays every game, and again with a longer curve while that is still rising toward `target`.
    pub fn play(
        &self,
        label: &str,
        setup: &Setup,
        bot: Bot,
        mut options: Options,
        target: Option<f64>,
    ) -> Stats {
        self.progress.set_message(format!("{}, {bot}", brief(label, 40)));
        let mut stats = self.play_all(setup, bot, &options);
        let Some(target) = target.filter(|_| options.curve_to.is_none()) else { return stats };
        for _ in 0..MOST_DOUBLINGS {
            let curve = stats.curve();
            let Some(last) = curve.last().filter(|last| last.moves < LONGEST_CURVE) else { break };
            let is_above = |share: f64| share >= target;
            let crosses = is_above(curve[0].win_rate.share) != is_above(last.win_rate.share);
            let is_past = is_above(last.win_rate.share) && last.wins >= curve[0].wins;
            if crosses || is_past {
                break;
            }
            options.curve_to = Some(2 * last.moves);
            self.progress.inc_length(self.games);
            stats = self.play_all(setup, bot, &options);
        }
        stats
    }

    /// Each thread takes batches until none is left, and keeps one running total.
    pub fn play_all(&self, setup: &Setup, bot: Bot, options: &Options) -> Stats {
        // A batch is some milliseconds of work: worth handing out, and soon over at the end.
        let turns_in_batch: u64 = match bot {
            Bot::Random => 50_000,
            Bot::Greedy => 1000,
            Bot::Planner => 20,
        };
        let fair_share = self.games / (4 * self.pool.current_num_threads() as u64);
        let turns_in_game = u64::from(options.moves_allowed(setup.limits));
        let size = (turns_in_batch / turns_in_game).min(fair_share).max(1);
        let firsts = Mutex::new((0..self.games).step_by(size as usize));
        let totals = self.pool.broadcast(|_| {
            let mut total = Stats::default();
            while let Some(first) = firsts.lock().ok().and_then(|mut firsts| firsts.next()) {
                let batch = play_games(setup, bot, options, first..self.games.min(first + size));
                self.progress.inc(batch.games);
                total.merge(&batch);
            }
            total
        });
        let mut stats = Stats::default();
        totals.iter().for_each(|total| stats.merge(total));
        stats
    }
}
