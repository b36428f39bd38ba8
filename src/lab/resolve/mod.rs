//! `resolve`: plays swaps on a level and shows every wave.

mod page;
mod record;

use std::{path::PathBuf, str::FromStr};

use serde::Serialize;

use self::record::{Beat, Record, WaveReport};
use super::{Failure, Output, drawing::Snapshot};
use crate::{
    level::{Level, Plan, notation},
    rules::{Cell, Cells, Game, Move, Outcome, Progress},
    text::grouped,
};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or a built-in name
    level: PathBuf,
    /// Fixes the deal and the refills
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// A move to play; repeat it for more. The same cell twice fires the special there
    #[arg(long = "swap", value_name = "R,C:R,C")]
    swaps: Vec<CellPair>,
}

/// Two cells as typed, before the rules have had their say.
#[derive(Clone, Copy)]
struct CellPair([Cell; 2]);

impl FromStr for CellPair {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cells = Cell::parse_pair(text);
        cells.map(Self).ok_or("expected two cells of the board as ROW,COL:ROW,COL, such as 1,3:2,3")
    }
}

#[derive(Serialize)]
struct Resolution {
    name: String,
    seed: u64,
    start: Snapshot,
    waves: Vec<WaveReport>,
    reshuffled: bool,
    board: Snapshot,
    /// The last board again, with its marks.
    layout: Vec<String>,
    goals: Vec<GoalReport>,
    score: u64,
    moves_left: Option<u32>,
    outcome: Option<String>,
    legal_swaps: Vec<Move>,
    #[serde(skip)]
    story: Vec<Beat>,
}

#[derive(Serialize)]
struct GoalReport {
    goal: String,
    status: String,
}

impl GoalReport {
    fn new(goal: String, progress: Progress) -> Self {
        let status = match progress {
            Progress::ToGo(left) => format!("{} to go", grouped(left)),
            Progress::Met => "met".into(),
            Progress::Holding(spare) => format!("{spare} more may break"),
            Progress::Broken => "broken".into(),
        };
        Self { goal, status }
    }
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let level = Level::open(&args.level)?;
    let mut game = Game::new(&level.setup, args.seed);
    let start = Snapshot(*game.board());
    let mut record = Record::default();
    record.settle(&mut game);
    for (number, &CellPair([a, b])) in (1..).zip(&args.swaps) {
        let played = Move::between(a, b).and_then(|choice| game.play(choice).map(|()| choice));
        let choice = played.map_err(|why| {
            Failure::Refused(format!("swap {number} ({a}:{b}) is illegal: {why}"))
        })?;
        record.story.push(Beat::Move(number, choice));
        record.settle(&mut game);
    }
    let mut legal_swaps: Vec<Move> = game.legal_moves().iter().collect();
    legal_swaps.sort_by_key(|choice| choice.cells());
    output.show(&Resolution {
        name: level.name,
        seed: args.seed,
        start,
        waves: record.waves,
        reshuffled: record.story.iter().any(|beat| matches!(beat, Beat::Shuffle(..))),
        board: Snapshot(*game.board()),
        layout: notation::compact_rows(&Plan::of(game.board(), Cells::NONE)),
        goals: game
            .goals()
            .iter()
            .map(|&goal| GoalReport::new(goal.to_string(), game.progress(goal)))
            .collect(),
        score: game.tally().score,
        moves_left: game.moves_left(),
        outcome: game.outcome().as_ref().map(Outcome::to_string),
        legal_swaps,
        story: record.story,
    })
}
