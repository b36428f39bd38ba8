//! `generate`: new puzzles, each proved solvable in its par and no fewer moves.

mod report;

use std::{
    fs::{self, File},
    io::Write,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use clap::{builder::RangedI64ValueParser, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::report::{Puzzle, Puzzles};
use super::{Failure, Output, threads::Threads};
use crate::{
    level::Level,
    rules::{Blocker, Rules, Size},
    search::{DEFAULT_EFFORT, Parts, PuzzleRequest, generate_in_parallel},
    text::grouped,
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
    #[command(flatten)]
    threads: Threads,
    /// Write each to DIR/puzzle-SEED.ron instead of printing it. No file is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn within(range: RangeInclusive<u8>) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let sketch = args.from.as_deref().map(open_sketch).transpose()?;
    args.prepare_folder()?;
    let mut puzzles = make_puzzles(args, sketch.as_ref())?;
    for puzzle in &mut puzzles {
        if let Some(path) = args.path_for(puzzle.seed) {
            let written = File::create_new(&path)
                .and_then(|mut file| file.write_all(puzzle.level.as_bytes()));
            written.map_err(|why| Failure::File(path.clone(), why))?;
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

fn open_sketch(path: &Path) -> Result<Level, Failure> {
    let sketch = Level::open(path)?;
    if sketch.setup.board.blockers().of(Blocker::Creeper).is_empty() {
        return Ok(sketch);
    }
    Err(Failure::Refused(format!(
        "`{}` has a creeper, which grows at random, so no par would hold for every game",
        path.display()
    )))
}

impl Args {
    /// Finds out before the search, and not after it, that its results would have nowhere to go.
    fn prepare_folder(&self) -> Result<(), Failure> {
        let Some(folder) = &self.out else { return Ok(()) };
        let mut paths = (0..self.count).filter_map(|index| self.path_for(self.seed_for(index)));
        if let Some(taken) = paths.find(|path| path.exists()) {
            return Err(Failure::Refused(format!(
                "`{}` exists already: choose another --out or --seed",
                taken.display()
            )));
        }
        fs::create_dir_all(folder).map_err(|why| Failure::File(folder.clone(), why))
    }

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
    let (pool, request) = (args.threads.pool()?, args.request(sketch));
    // Threads that have no puzzle of their own to make help with another's.
    let boards_at_once = pool.current_num_threads().div_ceil(args.count as usize);
    let style = ProgressStyle::with_template("{spinner} {msg}, {human_pos} positions searched");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    let show_count = |made| spinner.set_message(format!("{made} of {} made", args.count));
    show_count(0);
    let (made, first_failure) = (AtomicU32::new(0), AtomicU32::new(u32::MAX));
    let make = |index| {
        if index > first_failure.load(Relaxed) {
            return None;
        }
        let (seed, watch) = (args.seed_for(index), |effort| spinner.inc(effort));
        let Some(mut level) = generate_in_parallel(&request, seed, boards_at_once, &watch) else {
            first_failure.fetch_min(index, Relaxed);
            return None;
        };
        if let Some(sketch) = sketch {
            (level.name, level.tip) = (sketch.name.clone(), sketch.tip.clone());
        }
        show_count(made.fetch_add(1, Relaxed) + 1);
        Puzzle::of(&level, seed)
    };
    let puzzles: Vec<_> = pool.install(|| (0..args.count).into_par_iter().map(make).collect());
    spinner.finish_and_clear();
    Ok(puzzles.into_iter().map_while(|puzzle| puzzle).collect())
}
