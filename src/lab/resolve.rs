//! `resolve`: plays swaps on a level and shows every wave.

use std::{
    io::{self, Write},
    path::PathBuf,
    str::FromStr,
};

use serde::Serialize;

use super::{
    Failure, Output,
    drawing::{FAINT, HEADING, Panel, Snapshot, draw_board, draw_boards},
    output::Report,
};
use crate::{
    level::{Level, Plan, notation},
    rules::{
        Cell, Cells, Event, Game, Move, Outcome, Phase, Progress, Shuffle, Special, Specials, Wave,
    },
    text::{brief, counted, grouped},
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

#[derive(Serialize)]
struct SpecialReport {
    cell: Cell,
    special: Special,
}

fn listed(specials: &Specials) -> Vec<SpecialReport> {
    specials
        .cells()
        .iter()
        .filter_map(|cell| Some(SpecialReport { cell, special: specials.at(cell)? }))
        .collect()
}

#[derive(Serialize)]
struct WaveReport {
    /// The move that set it off, from 1; 0 for a match written in the level.
    turn: u32,
    matched: Cells,
    cleared: Cells,
    fired: Vec<SpecialReport>,
    made: Vec<SpecialReport>,
    hits: Cells,
    broken: Cells,
    delivered: Cells,
    points: u64,
    after_fall: Snapshot,
    after_spawn: Snapshot,
    #[serde(skip)]
    before: Snapshot,
    #[serde(skip)]
    wave: Wave,
}

/// What happened, in order.
enum Beat {
    Move(u32, Move),
    /// An index into the waves.
    Wave(usize),
    Bonus(u64),
    Creep(Cell),
    Shuffle(Shuffle, Box<Snapshot>),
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

#[derive(Default)]
struct Record {
    waves: Vec<WaveReport>,
    story: Vec<Beat>,
}

impl Record {
    fn settle(&mut self, game: &mut Game) {
        while !game.phase().is_settled() {
            let (phase, before) = (game.phase(), Snapshot(*game.board()));
            let mut events = Vec::new();
            game.step(&mut events);
            let now = Snapshot(*game.board());
            for event in events {
                match event {
                    Event::Exploded(wave) => {
                        self.story.push(Beat::Wave(self.waves.len()));
                        self.waves.push(WaveReport {
                            turn: game.tally().moves,
                            matched: wave.matched,
                            cleared: wave.cleared,
                            fired: listed(&wave.volley.fired),
                            made: listed(&wave.made),
                            hits: wave.hits,
                            broken: wave.broken,
                            delivered: wave.delivered,
                            points: wave.points,
                            after_fall: now,
                            after_spawn: now,
                            before,
                            wave,
                        });
                    }
                    Event::WellAimed(points) => self.story.push(Beat::Bonus(points)),
                    Event::Crept(cell) => self.story.push(Beat::Creep(cell)),
                    Event::Shuffled(cause) => self.story.push(Beat::Shuffle(cause, Box::new(now))),
                    _ => {}
                }
            }
            match (phase, self.waves.last_mut()) {
                (Phase::Falling, Some(wave)) => wave.after_fall = now,
                (Phase::Spawning, Some(wave)) => wave.after_spawn = now,
                _ => {}
            }
        }
    }
}

impl Report for Resolution {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{HEADING}{}{HEADING:#}, seed {}", brief(&self.name, 60), self.seed)?;
        draw_board(out, &self.start.0)?;
        for beat in &self.story {
            match beat {
                Beat::Move(number, choice) => {
                    writeln!(out, "\n{HEADING}Move {number}: {choice}{HEADING:#}")?
                }
                Beat::Wave(index) => self.waves[*index].draw(out)?,
                Beat::Bonus(points) => writeln!(out, "Well aimed: {} points", grouped(*points))?,
                Beat::Creep(cell) => writeln!(out, "\nThe creeper takes {cell}")?,
                Beat::Shuffle(cause, board) => {
                    let why = match cause {
                        Shuffle::DeadBoard => "no move was legal",
                        Shuffle::NoSafeMove => "every move would have lost",
                        Shuffle::EndlessCascade => "the cascade would not end",
                    };
                    writeln!(out, "\nReshuffled: {why}")?;
                    draw_board(out, &board.0)?;
                }
            }
        }
        if !self.waves.is_empty() {
            writeln!(out, "\n{FAINT}[A] matched   (A) blasted   <A> blocker hit{FAINT:#}")?;
        }
        write!(out, "\nScore {}", grouped(self.score))?;
        if let Some(moves) = self.moves_left {
            write!(out, ", {} left", counted(moves, "move"))?;
        }
        for GoalReport { goal, status } in &self.goals {
            write!(out, "\n{goal}: {status}")?;
        }
        let swaps: Vec<String> = self.legal_swaps.iter().map(Move::to_string).collect();
        match &self.outcome {
            Some(outcome) => writeln!(out, "\nGame over: {outcome}"),
            None => writeln!(out, "\nLegal swaps: {}", swaps.join("  ")),
        }
    }
}

impl WaveReport {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let (matched, cleared) = (self.matched.len(), self.cleared.len());
        let points = grouped(self.points);
        writeln!(
            out,
            "\nWave {}: {matched} matched, {cleared} cleared, {points} points",
            self.wave.number
        )?;
        for (verb, specials) in [("fires", &self.fired), ("is made", &self.made)] {
            for SpecialReport { cell, special } in specials {
                writeln!(out, "  {special:?} {verb} at {cell}")?;
            }
        }
        draw_boards(
            out,
            &[
                Panel { title: "blast", board: &self.before.0, wave: Some(&self.wave) },
                Panel { title: "after the fall", board: &self.after_fall.0, wave: None },
                Panel { title: "after the refill", board: &self.after_spawn.0, wave: None },
            ],
        )
    }
}
