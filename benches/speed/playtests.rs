//! Playtests, timed through the lab's own command from its start to its exit.

use std::{env, fs, process::Command};

use crate::{
    array,
    process::{Usage, lab},
    table::{Target, percentile, row},
};

const BLAST: &str = "benches/long.ron";
const PLAIN: &str = "benches/long.ron --set rows=8 --set cols=8 --set blast_radius=0";
const MIXED: &str = "benches/mixed.ron";
/// Each ratio is the median of so many pairs of runs, one just after the other.
const ROUNDS: usize = 5;
/// No level or bot was tuned on it.
const UNTUNED_SEED: u64 = 20_270;

/// What the array engine plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Yardstick {
    Plain8,
    Blast3,
    Blast6,
    Blast16,
}

impl Yardstick {
    const ALL: [Self; 4] = [Self::Plain8, Self::Blast3, Self::Blast6, Self::Blast16];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|yardstick| format!("{yardstick:?}") == name)
    }

    /// Plays, and prints its totals as the lab does.
    pub fn play(self) {
        let turns = if self == Self::Blast16 { 20_000 } else { 300_000 };
        let cleared = match self {
            Self::Plain8 => array::play::<8>(0, turns),
            Self::Blast3 => array::play::<3>(1, turns),
            Self::Blast6 => array::play::<6>(1, turns),
            Self::Blast16 => array::play::<16>(1, turns),
        };
        println!(r#"{{"turns": {turns}, "extra_turns": 0, "cleared": {cleared}}}"#);
    }

    /// In a process of its own, so that it is measured just as the lab is.
    fn measure(self) -> Usage {
        let benchmark = env::current_exe().expect("the benchmark has a path");
        Usage::of(Command::new(benchmark).arg(format!("{self:?}")))
    }
}

fn playtest(level: &str, bot: &str, games: u64, threads: u8) -> Usage {
    let args = format!("playtest {level} --bot {bot} --games {games} --threads {threads} --json");
    Usage::of(&mut lab(&args))
}

/// With those played past the limit, for the curve.
fn all_turns(usage: &Usage) -> f64 {
    usage.count("turns") + usage.count("extra_turns")
}

pub fn random_play() {
    use Target::AtLeast;
    use Yardstick::{Blast3, Blast6, Blast16, Plain8};

    let square = |side| format!("{BLAST} --set rows={side} --set cols={side}");
    let cluster = |size| format!("{BLAST} --set shape=Cluster --set min_match={size}");
    for (work, level, games, yardstick, target) in [
        ("8×8, radius 0", PLAIN, 3000, Plain8, AtLeast(10.0)),
        ("6×6 Blast", BLAST, 2000, Blast6, AtLeast(7.0)),
        ("9×9 with specials and blockers, against 8×8", MIXED, 20_000, Plain8, AtLeast(2.0)),
        ("3×3 Blast", &square(3), 400, Blast3, Target::None),
        ("16×16 Blast", &square(16), 200, Blast16, Target::None),
        ("6×6 `Cluster`, against Blast", &cluster(3), 500, Blast6, Target::None),
        ("6×6 `Cluster` of five, against Blast", &cluster(5), 300, Blast6, Target::None),
    ] {
        let pair = |_| [playtest(level, "random", games, 1), yardstick.measure()];
        let pairs: [_; ROUNDS] = std::array::from_fn(pair);
        let rate = |usage: &Usage| all_turns(usage) / usage.cpu.as_secs_f64() / 1e6;
        let mut ratios = pairs.each_ref().map(|[ours, array]| rate(ours) / rate(array));
        let [ours, array] = [0, 1].map(|side| {
            let rate = percentile(&mut pairs.each_ref().map(|pair| rate(&pair[side])), 50);
            let tiles = pairs[0][side].count("cleared") / pairs[0][side].count("turns");
            format!("{rate:.2} M turns/s of {tiles:.2} tiles")
        });
        let detail = format!("{ours}; array {array}");
        row(&format!("Random play, {work}"), percentile(&mut ratios, 50), "×", target, &detail);
    }
}

/// The one figure that reads the wall clock, so it needs two idle cores.
pub fn two_threads() {
    for (bot, level, games) in [("random", PLAIN, 10_000), ("planner", MIXED, 100)] {
        let pairs =
            [(); ROUNDS].map(|()| [1, 2].map(|threads| playtest(level, bot, games, threads)));
        let mut gains = pairs.each_ref().map(|[one, two]| one.wall.div_duration_f64(two.wall));
        let mut cores = pairs.each_ref().map(|[_, two]| two.cpu.div_duration_f64(two.wall));
        let detail = format!("{:.2} cores were busy", percentile(&mut cores, 50));
        let work = format!("Two threads against one, `{bot}`");
        row(&work, percentile(&mut gains, 50), "×", Target::AtLeast(1.8), &detail);
    }
}

pub fn bots() {
    for (bot, seconds) in [("greedy", 1.0), ("planner", 10.0)] {
        let usage = playtest(MIXED, bot, 1000, 1);
        let work = format!("1,000 games of a 25-move 9×9 level, `{bot}`, one thread");
        let detail = format!("{} turns", all_turns(&usage));
        row(&work, usage.cpu.as_secs_f64(), " s", Target::AtMost(seconds), &detail);
    }
}

/// Each level's move limit is one at which `greedy` wins 30–60%.
pub fn planner_over_greedy() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/goals"));
    let names = files.expect("the folder exists").flatten().map(|file| file.file_name());
    let mut names = Vec::from_iter(names.filter_map(|name| name.into_string().ok()));
    names.sort();
    for name in names {
        let level = format!("benches/goals/{name} --seed {UNTUNED_SEED}");
        let [greedy, planner] =
            ["greedy", "planner"].map(|bot| playtest(&level, bot, 1000, 2).count("wins") / 10.0);
        let detail = format!("{planner:.1}% against {greedy:.1}%");
        let work = format!("`planner` over `greedy`, {name}");
        row(&work, planner - greedy, " points", Target::AtLeast(25.0), &detail);
    }
}

pub fn memory() {
    let [few, many] =
        [10_000, 10_000_000].map(|games| playtest("blast", "random", games, 2).megabytes);
    let detail = format!("{:.2}× the {few:.2} MB of 10,000 games", many / few);
    row("Memory of a playtest of 10 million games", many, " MB", Target::AtMost(50.0), &detail);
}
