//! `campaign`: rates every level with each bot, and says whether skill decides the game.

mod page;
mod picture;
mod rating;
mod targets;

use std::{fs, path::PathBuf};

use clap::value_parser;
use serde::Serialize;

use self::{
    picture::Picture,
    rating::{Chapter, Rating},
    targets::Verdict,
};
use super::{
    Failure, Output,
    failure::all_levels,
    runner::{MOST_GAMES, Runner},
    threads::Threads,
};
use crate::{
    level::{Level, Series},
    search::{Bot, Options},
};

#[derive(clap::Args)]
pub struct Args {
    /// Levels to rate as a campaign, in this order [default: the built-in campaign]
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The games that each bot plays of each level
    #[arg(long, default_value_t = 500, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Fixes the deals, the refills and the bots' own choices
    #[arg(long, default_value_t = Options::default().seed, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// Also draw the win rates into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// All that the command found.
#[derive(Serialize)]
struct Campaign {
    games: u64,
    seed: u64,
    levels: Vec<Rating>,
    chapters: Vec<Chapter>,
    targets: Vec<Verdict>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let levels = rate(&open(&args.levels)?, args)?;
    let chapters = Chapter::all(&levels);
    let targets = targets::judge(&levels, &chapters);
    let campaign = Campaign { games: args.games, seed: args.seed, levels, chapters, targets };

    // The games took minutes, so a fault in one output does not hold back the other.
    let drawn = args.svg.as_ref().map_or(Ok(()), |path| {
        fs::write(path, Picture(&campaign).to_string())
            .map_err(|why| Failure::File(path.clone(), why))
    });
    drawn.and(output.show(&campaign))
}

fn open(sources: &[PathBuf]) -> Result<Vec<Level>, Failure> {
    match sources {
        [] => all_levels(Series::Campaign.names().iter().map(Level::open)),
        _ => all_levels(sources.iter().map(Level::open)),
    }
}

fn rate(levels: &[Level], args: &Args) -> Result<Vec<Rating>, Failure> {
    let runner = Runner::new(&args.threads, args.games, levels.len() * Bot::ALL.len())?;
    // Only each level's own limit is rated, so no game is played on past it for the curve.
    let options = Options { seed: args.seed, curve_to: Some(1), ..Options::default() };
    let rating = |(number, level): (usize, &Level)| {
        Rating::new(number, level, |bot| runner.play_all(&level.setup, bot, &options))
    };
    Ok((1..).zip(levels).map(rating).collect())
}
