//! The figures that a playtest reports. The terminal, JSON and CSV all show these.

use serde::{Serialize, Serializer};

use super::variants::Variant;
use crate::{
    rules::{Limits, Loss, Outcome},
    search::{Bot, CurvePoint, Histogram, Options, Rate, Stats},
};

/// Every playtest that one command ran.
pub struct Findings {
    pub playtests: Vec<Playtest>,
    /// Whether to draw each in full, even when there are several.
    pub details: bool,
}

/// One playtest is an object, and several are an array.
impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.playtests.as_slice() {
            [only] => only.serialize(serializer),
            several => several.serialize(serializer),
        }
    }
}

/// One bot's games of one variant of a level.
#[derive(Serialize)]
pub struct Playtest {
    pub level: String,
    pub name: String,
    pub set: Vec<String>,
    #[serde(skip)]
    pub label: String,
    pub bot: Bot,
    pub seed: u64,
    /// The most moves in a game: by the level's limits, or else by `--turns`.
    pub move_limit: u32,
    pub has_limit: bool,
    pub has_goals: bool,
    /// The seconds that a move is taken to last, in a timed level.
    pub pace: Option<f64>,
    pub games: u64,
    pub wins: u64,
    pub win_rate: Rate,
    pub turns: u64,
    pub extra_turns: u64,
    pub cleared: u64,
    pub reshuffles: u64,
    pub losses: Losses,
    pub moves: Option<Spread>,
    pub winning_moves: Option<Spread>,
    pub score: Option<Spread>,
    pub winning_score: Option<Spread>,
    pub waves: Option<Spread>,
    pub cascades: Vec<Cascades>,
    pub curve: Vec<CurvePoint>,
    pub target: Option<Target>,
    /// The tiles cleared in each cell, by rows. A hole has no count.
    pub heat: Vec<Vec<Option<u64>>>,
}

/// The games that were lost in each way.
#[derive(Serialize)]
pub struct Losses {
    pub out_of_moves: u64,
    pub out_of_time: u64,
    pub fragile_broken: u64,
    pub stuck: u64,
}

/// The mean and the percentiles of a figure.
#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub min: u64,
    pub p10: u64,
    pub p25: u64,
    pub p50: u64,
    pub p75: u64,
    pub p90: u64,
    pub max: u64,
}

impl Spread {
    pub const PERCENTILES: [&str; 7] = ["min", "p10", "p25", "p50", "p75", "p90", "max"];

    fn of(values: &Histogram) -> Option<Self> {
        let [min, p10, p25, p50, p75, p90, max] =
            [0, 10, 25, 50, 75, 90, 100].map(|percent| values.percentile(percent).unwrap_or(0));
        Some(Self { mean: values.mean()?, min, p10, p25, p50, p75, p90, max })
    }

    pub fn percentiles(&self) -> [u64; 7] {
        [self.min, self.p10, self.p25, self.p50, self.p75, self.p90, self.max]
    }
}

/// How many turns had a cascade of one length.
#[derive(Serialize)]
pub struct Cascades {
    pub waves: u64,
    pub turns: u64,
}

/// The limit that comes closest to a wanted win rate.
#[derive(Clone, Copy, Serialize)]
pub struct Target {
    pub wanted: f64,
    #[serde(flatten)]
    pub closest: CurvePoint,
    /// The time that those moves take, in a timed level.
    pub seconds: Option<u32>,
    /// Whether the curve has points on both sides of the wanted rate.
    pub in_reach: bool,
}

impl Playtest {
    pub fn new(
        variant: &Variant,
        bot: Bot,
        options: &Options,
        target: Option<f64>,
        stats: &Stats,
    ) -> Self {
        let (setup, curve) = (&variant.setup, stats.curve());
        let (size, cells) = (setup.board.size(), setup.board.grid().cells());
        let heat = |cell| cells.contains(cell).then(|| stats.heat.at(cell));
        let ended = |outcome| stats.outcomes.get(&outcome).copied().unwrap_or(0);
        let cascades = |waves| Cascades { waves, turns: stats.cascades.count_of(waves) };
        let pace = setup.limits.seconds.map(|_| options.pace.as_secs_f64());
        let target = target.and_then(|wanted| {
            let closest = stats.closest_limit(wanted)?;
            let shares = curve.iter().map(|point| point.win_rate.share);
            Some(Target {
                wanted,
                closest,
                seconds: pace.map(|pace| ((pace * f64::from(closest.moves)) as u32).max(1)),
                in_reach: shares.clone().any(|share| share <= wanted)
                    && shares.clone().any(|share| share >= wanted),
            })
        });
        Self {
            level: variant.source.clone(),
            name: variant.name.clone(),
            set: variant.changes.clone(),
            label: variant.label(),
            bot,
            seed: options.seed,
            move_limit: options.moves_allowed(setup.limits),
            has_limit: setup.limits != Limits::default(),
            has_goals: !setup.goals.is_empty(),
            pace,
            games: stats.games,
            wins: stats.wins(),
            win_rate: stats.win_rate(),
            turns: stats.turns,
            extra_turns: stats.extra_turns,
            cleared: stats.cleared,
            reshuffles: stats.reshuffles,
            losses: Losses {
                out_of_moves: ended(Outcome::Lost(Loss::OutOfMoves)),
                out_of_time: ended(Outcome::Lost(Loss::OutOfTime)),
                fragile_broken: ended(Outcome::Lost(Loss::Breakage)),
                stuck: ended(Outcome::Stuck),
            },
            moves: Spread::of(&stats.moves),
            winning_moves: Spread::of(&stats.winning_moves),
            score: Spread::of(&stats.scores),
            winning_score: Spread::of(&stats.winning_scores),
            waves: Spread::of(&stats.cascades),
            cascades: stats.cascades.values().map(cascades).collect(),
            curve,
            target,
            heat: (0..size.rows).map(|row| size.row(row).map(heat).collect()).collect(),
        }
    }

    /// The mean of a total over the turns played.
    pub fn per_turn(&self, total: u64) -> f64 {
        total as f64 / self.turns.max(1) as f64
    }
}
