//! The checks, bots and solver that run behind the editor.
//!
//! A [`Trial`] belongs to one setup. An edit replaces it whole, so a stale figure cannot be shown,
//! and its thread stops on finding that nobody is left to report to.

use std::{
    sync::{Arc, Mutex, Weak},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::{Stage, screen::Screen, wake::Waker},
    level::{Finding, review},
    rules::{Game, Setup},
    search::{Bot, Options, Solution, Stats, play_games, solve},
};

/// The deal that a level without refills is solved for, and then tried on.
pub const SOLVED_SEED: u64 = 0;
/// Each is tried in turn, so that a quick edit does not leave a long search running.
const BUDGETS: [u32; 3] = [20_000, 200_000, 2_000_000];
/// A game cannot be stopped part of the way, so longer ones are left to the lab.
pub const MOST_MOVES: u32 = 300;
const SHORTEST_CURVE: u32 = 40;
const BATCH_TIME: Duration = Duration::from_millis(10);
const FIRST_REPORT: Duration = Duration::from_millis(60);
const BETWEEN_REPORTS: Duration = Duration::from_millis(400);
const FEWEST_GAMES: u64 = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (restart, listen)
            .chain()
            .after(Stage::Command)
            .before(Stage::Show)
            .run_if(in_state(Screen::Workshop)),
    );
}

#[derive(Clone)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub verdict: Verdict,
    /// Whether the work has stopped.
    pub is_firm: bool,
}

#[derive(Clone)]
pub enum Verdict {
    /// In the order of [`Bot::ALL`].
    Played(Box<[Stats; Bot::ALL.len()]>),
    Solved(Solution),
    Unplayable,
    TooLong,
}

impl Report {
    pub fn stats(&self, bot: Bot) -> Option<&Stats> {
        let Verdict::Played(stats) = &self.verdict else { return None };
        Some(&stats[bot as usize]).filter(|stats| stats.games > 0)
    }
}

#[derive(Component)]
pub struct Trial {
    setup: Setup,
    inbox: Arc<Mutex<Option<Report>>>,
    report: Option<Report>,
}

impl Trial {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }
}

fn restart(
    mut commands: Commands,
    editor: Res<Editor>,
    old: Option<Single<(Entity, &Trial)>>,
    waker: Res<Waker>,
) {
    let setup = &editor.level().setup;
    match old.as_deref() {
        Some((_, trial)) if trial.setup == *setup => return,
        Some(&(entity, _)) => commands.entity(entity).despawn(),
        None => {}
    }
    let trial = Trial { setup: setup.clone(), inbox: default(), report: None };
    let mut worker = Worker {
        setup: setup.clone(),
        findings: Vec::new(),
        outbox: Arc::downgrade(&trial.inbox),
        waker: waker.clone(),
    };
    // Not Bevy's pool, which may have one thread: the old trial's last game would hold this one up.
    thread::spawn(move || worker.run());
    commands.spawn((trial, DespawnOnExit(Screen::Workshop)));
}

fn listen(mut trial: Single<&mut Trial>) {
    let news = trial.inbox.lock().ok().and_then(|mut inbox| inbox.take());
    if news.is_some() {
        trial.report = news;
    }
}

struct Worker {
    setup: Setup,
    findings: Vec<Finding>,
    outbox: Weak<Mutex<Option<Report>>>,
    waker: Waker,
}

impl Worker {
    /// `None` if it was given up.
    fn run(&mut self) -> Option<()> {
        self.findings = review(&self.setup);
        let moves = Options::default().moves_allowed(self.setup.limits);
        if self.findings.iter().any(|finding| finding.goal.is_none()) {
            self.send(Verdict::Unplayable, true)
        } else if !self.setup.rules.refill {
            self.solve()
        } else if moves > MOST_MOVES {
            self.send(Verdict::TooLong, true)
        } else {
            self.play(Options {
                curve_to: Some(SHORTEST_CURVE.max(moves + moves / 2)),
                ..default()
            })
        }
    }

    fn solve(&self) -> Option<()> {
        let game = Game::new(&self.setup, SOLVED_SEED);
        for budget in BUDGETS {
            match solve(&game, budget) {
                Solution::OutOfBudget => self.send(
                    Verdict::Solved(Solution::OutOfBudget),
                    Some(&budget) == BUDGETS.last(),
                )?,
                proved => return self.send(Verdict::Solved(proved), true),
            }
        }
        Some(())
    }

    /// The bots share the time equally until each one's figure is firm.
    fn play(&self, options: Options) -> Option<()> {
        let (mut stats, mut spent) =
            (Box::new(Bot::ALL.map(|_| Stats::default())), Bot::ALL.map(|_| Duration::ZERO));
        let mut report_at = Instant::now() + FIRST_REPORT;
        while let Some(bot) = Bot::ALL
            .into_iter()
            .filter(|&bot| !is_firm(bot, &stats[bot as usize]))
            .min_by_key(|&bot| spent[bot as usize])
        {
            self.outbox.upgrade()?;
            let (played, started) = (stats[bot as usize].games, Instant::now());
            let affordable = played as f64 * BATCH_TIME.div_duration_f64(spent[bot as usize]);
            let batch = (affordable as u64).clamp(1, FEWEST_GAMES);
            stats[bot as usize].merge(&play_games(
                &self.setup,
                bot,
                &options,
                played..played + batch,
            ));
            spent[bot as usize] += started.elapsed();
            if Instant::now() >= report_at {
                self.send(Verdict::Played(stats.clone()), false)?;
                report_at = Instant::now() + BETWEEN_REPORTS;
            }
        }
        self.send(Verdict::Played(stats), true)
    }

    fn send(&self, verdict: Verdict, is_firm: bool) -> Option<()> {
        *self.outbox.upgrade()?.lock().ok()? =
            Some(Report { findings: self.findings.clone(), verdict, is_firm });
        self.waker.wake();
        Some(())
    }
}

/// The planner's games cost a hundred times more, so a wider interval does for it.
fn is_firm(bot: Bot, stats: &Stats) -> bool {
    let (rate, widest) = (stats.win_rate(), if bot == Bot::Planner { 0.08 } else { 0.03 });
    let fewest = if bot == Bot::Planner { FEWEST_GAMES } else { 5 * FEWEST_GAMES };
    stats.games >= fewest && rate.high - rate.low <= widest
}
