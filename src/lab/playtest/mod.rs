//! `playtest`: lets bots play levels many times, and reports how hard they are.

mod chart;
mod findings;
mod page;

mod sheet;
mod variants;

use std::{path::PathBuf, time::Duration};

use clap::value_parser;

use self::{
    findings::{Findings, Playtest},
    sheet::Sheet,
    variants::{Setting, Variant},
};
use super::{
    Failure, Output,
    failure::all_levels,
    runner::{MOST_GAMES, Runner},
    threads::Threads,
};
use crate::{
    level::Level,
    search::{Bot, LONGEST_CURVE, Options},
};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, or built-in names
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Who plays; name several, with commas, to compare them
    #[arg(long = "bot", default_value = "greedy", value_delimiter = ',', value_name = "BOT")]
    bots: Vec<Bot>,
    /// The games that each bot plays of each level
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Fixes the deals, the refills and the bots' own choices
    #[arg(long, default_value_t = Options::default().seed, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Name the move limit whose win rate comes closest to this, such as 60%
    #[arg(long, value_name = "PERCENT", value_parser = share)]
    target: Option<f64>,
    /// Compare values of a rule or a limit, such as blast_radius=0,1,2; repeat it to combine
    #[arg(long = "set", value_name = "KEY=A,B")]
    settings: Vec<Setting>,
    /// The moves that a game lasts in a level with no limit
    #[arg(long, default_value_t = Options::default().turns, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    turns: u32,
    /// The seconds that a move takes in a timed level
    #[arg(long, default_value = "3", value_name = "SECONDS", value_parser = pace)]
    pace: Duration,
    /// The move limit that the curve goes to [default: half as far again as the level's]
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u32).range(1..=i64::from(LONGEST_CURVE)))]
    curve_to: Option<u32>,
    /// Show each playtest in full, even when there are several
    #[arg(long)]
    details: bool,
    /// Write one table as CSV, such as --csv=curve
    #[arg(long, value_name = "TABLE", num_args = 0..=1, require_equals = true, default_missing_value = "summary", conflicts_with = "json")]
    csv: Option<Sheet>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, has_sign) = text.strip_suffix('%').map_or((text, false), |number| (number, true));
    match number.trim().parse::<f64>() {
        Ok(percent) if !has_sign && percent > 0.0 && percent <= 1.0 => {
            Err("this could be a share or a percentage: write it with a sign, such as 60%")
        }
        Ok(percent) if (0.0..=100.0).contains(&percent) => Ok(percent / 100.0),
        _ => Err("expected a win rate from 0% to 100%"),
    }
}

fn pace(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.1 to 3600")
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    // A mistake in the last level should not wait for the games of the first.
    let levels = all_levels(args.levels.iter().map(Level::open))?;
    let mut variants = Vec::new();
    for (source, level) in args.levels.iter().zip(&levels) {
        variants.extend(Variant::all(source, level, &args.settings)?);
    }

    let options =
        Options { seed: args.seed, turns: args.turns, pace: args.pace, curve_to: args.curve_to };
    let runner = Runner::new(&args.threads, args.games, variants.len() * args.bots.len())?;
    let mut playtests = Vec::new();
    for variant in &variants {
        for &bot in &args.bots {
            let stats = runner.play(&variant.label(), &variant.setup, bot, options, args.target);
            playtests.push(Playtest::new(variant, bot, &options, args.target, &stats));
        }
    }
    drop(runner);
    match args.csv {
        Some(sheet) => sheet.write(&playtests, output),
        None => output.show(&Findings { playtests, details: args.details }),
    }
}
