//! `generate`: new puzzles, each proved solvable in its par and no fewer moves.

use std::{
    fs::{self, File},
    io::{self, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use clap::{builder::RangedI64ValueParser, value_parser};
use indicatif::ProgressBar;
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use super::{Failure, Output, output::Report};
use crate::{
    level::{Level, notation},
    rules::{Game, Move, Rules, Size},
    search::{
        DEFAULT_EFFORT, Extent, MOST_PUZZLE_POSITIONS, Parts, PuzzleRequest, Solution, generate,
        survey,
    },
    text::{counted, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// The moves in the shortest solution
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = within(1..=30))]
    par: u8,
    /// The board's rows
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = within(Size::SIDES))]
    rows: u8,
    /// The board's columns
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = within(Size::SIDES))]
    cols: u8,
    /// The kinds of gem
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = within(Rules::KINDS))]
    kinds: u8,
    /// Keep this level's name, tip, rules and board, and choose the gems that it leaves as `?`
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["rows", "cols", "kinds"])]
    from: Option<PathBuf>,
    /// Walls to add at random, each one cell long
    #[arg(long, default_value_t = 0, value_name = "N")]
    walls: u8,
    /// Crates to add at random
    #[arg(long, default_value_t = 0, value_name = "N")]
    crates: u8,
    /// Specials to add at random
    #[arg(long, default_value_t = 0, value_name = "N")]
    specials: u8,
    /// How many puzzles to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The first puzzle's seed; the others count on from it
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The most positions to search for one puzzle
    #[arg(long, default_value_t = DEFAULT_EFFORT, value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    effort: u64,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=u8::MAX))]
    threads: Option<u8>,
    /// Write each to DIR/puzzle-SEED.ron instead of printing it. No file is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn within(range: RangeInclusive<u8>) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(Serialize)]
struct Puzzles(Vec<Puzzle>);

#[derive(Serialize)]
struct Puzzle {
    seed: u64,
    par: usize,
    swaps: Vec<Move>,
    shortest_solutions: u32,
    positions: u32,
    layout: Vec<String>,
    /// The text of its file.
    level: String,
    file: Option<String>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let sketch = args.from.as_ref().map(Level::open).transpose()?;
    let mut paths = (0..args.count).filter_map(|index| args.path_for(args.seed_for(index)));
    if let Some(taken) = paths.find(|path| path.exists()) {
        return Err(Failure::Refused(format!(
            "`{}` exists already: choose another --out or --seed",
            taken.display()
        )));
    }
    let mut puzzles = make_puzzles(args, sketch.as_ref())?;
    for puzzle in &mut puzzles {
        if let Some(path) = args.path_for(puzzle.seed) {
            write_new(&path, &puzzle.level).map_err(|why| {
                Failure::Refused(format!("cannot write `{}`: {why}", path.display()))
            })?;
            puzzle.file = Some(path.display().to_string());
        }
    }
    let made = puzzles.len() as u32;
    if made > 0 {
        output.show(&Puzzles(puzzles))?;
    }
    if made < args.count {
        return Err(Failure::Refused(format!(
            "seed {} gave no puzzle of par {} within an effort of {} positions. A move clears \
             about ten gems, and parts need room: try another size or par, fewer parts, or a \
             larger --effort",
            args.seed_for(made),
            args.par,
            grouped(args.effort)
        )));
    }
    Ok(())
}

impl Args {
    fn seed_for(&self, index: u32) -> u64 {
        self.seed.wrapping_add(index.into())
    }

    fn path_for(&self, seed: u64) -> Option<PathBuf> {
        Some(self.out.as_ref()?.join(format!("puzzle-{seed}.ron")))
    }

    fn request(&self, sketch: Option<&Level>) -> PuzzleRequest {
        let size = Size { rows: self.rows, cols: self.cols };
        let plain = PuzzleRequest::new(size, self.kinds, self.par.into());
        PuzzleRequest {
            sketch: sketch.map_or(plain.sketch, |level| level.setup.clone()),
            par: plain.par,
            parts: Parts { walls: self.walls, crates: self.crates, specials: self.specials },
            effort: self.effort,
        }
    }
}

/// The puzzles up to the first seed that gives none, so that a hopeless request fails just once.
fn make_puzzles(args: &Args, sketch: Option<&Level>) -> Result<Vec<Puzzle>, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|why| Failure::Refused(format!("cannot start the threads: {why}")))?;
    let (request, first_failure) = (args.request(sketch), AtomicU32::new(u32::MAX));
    let bar = ProgressBar::new(args.count.into());
    bar.tick();
    let make = |index| {
        if index > first_failure.load(Relaxed) {
            return None;
        }
        let seed = args.seed_for(index);
        let Some(mut level) = generate(&request, seed) else {
            first_failure.fetch_min(index, Relaxed);
            return None;
        };
        if let Some(sketch) = sketch {
            (level.name, level.tip) = (sketch.name.clone(), sketch.tip.clone());
        }
        bar.inc(1);
        Puzzle::of(&level, seed)
    };
    let made: Vec<_> = pool.install(|| (0..args.count).into_par_iter().map(make).collect());
    bar.finish_and_clear();
    Ok(made.into_iter().map_while(|puzzle| puzzle).collect())
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}

impl Puzzle {
    fn of(level: &Level, seed: u64) -> Option<Self> {
        let game = Game::new(&level.setup, 0);
        let found = survey(&game, MOST_PUZZLE_POSITIONS, Extent::Everything, &mut |_| {});
        let Solution::Solved(swaps) = found.solution else { return None };
        Some(Self {
            seed,
            par: swaps.len(),
            swaps,
            shortest_solutions: found.shortest_solutions,
            positions: found.positions,
            layout: notation::compact_rows(&level.plan()),
            level: level.to_string(),
            file: None,
        })
    }
}

impl Report for Puzzles {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        for puzzle in &self.0 {
            let solutions = counted(puzzle.shortest_solutions, "shortest solution");
            let positions = counted(puzzle.positions, "position");
            let summary = format!("par {}, {solutions}, {positions}", puzzle.par);
            match &puzzle.file {
                Some(file) => writeln!(out, "{file}: {summary}")?,
                // As a comment, so that the output for one puzzle is a level file.
                None => write!(out, "// Seed {}: {summary}\n{}", puzzle.seed, puzzle.level)?,
            }
        }
        Ok(())
    }
}
