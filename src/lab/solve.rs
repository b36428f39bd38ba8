//! `solve`: a shortest solution of a level without refills.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    Failure, Output,
    drawing::{FAINT, HEADING, Panel, Snapshot, draw_board, draw_boards},
    output::Report,
    threads::Threads,
};
use crate::{
    level::Level,
    rules::{Event, Game, Move, Phase, Silent},
    search::{DEFAULT_BUDGET, Extent, Headway, Solution, survey},
    text::{brief, counted, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// A level file, or a built-in name. It must not refill
    level: PathBuf,
    /// Fixes the deal and the creeper's growth
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The most positions to keep. A search also stops at 1 GiB of memory
    #[arg(long, default_value_t = DEFAULT_BUDGET, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    budget: u32,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Answer {
    name: String,
    seed: u64,
    start: Snapshot,
    /// `None` when the budget ran out.
    solvable: Option<bool>,
    swaps: Vec<Move>,
    positions: u32,
    budget: u32,
    #[serde(skip)]
    game: Game,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let level = Level::open(&args.level)?;
    let game = Game::new(&level.setup, args.seed);
    let spinner = ProgressBar::new_spinner();
    let mut watch = |Headway { positions, depth }| {
        let (positions, budget) = (grouped(positions), grouped(args.budget));
        spinner.set_message(format!("trying {depth} moves: {positions} of {budget} positions"));
        spinner.tick();
    };
    let search = || survey(&game, args.budget, Extent::FirstWin, &mut watch);
    let found = args.threads.pool()?.install(search);
    spinner.finish_and_clear();
    let (solvable, swaps) = match found.solution {
        Solution::Solved(swaps) => (Some(true), swaps),
        Solution::Unsolvable => (Some(false), Vec::new()),
        Solution::OutOfBudget => (None, Vec::new()),
        Solution::Refills => {
            return Err(Failure::Refused(format!(
                "`{}` refills, and only a level with `refill: false` in its `rules` can be solved",
                args.level.display()
            )));
        }
    };
    output.show(&Answer {
        name: level.name,
        seed: args.seed,
        start: Snapshot(*game.board()),
        solvable,
        swaps,
        positions: found.positions,
        budget: args.budget,
        game,
    })
}

impl Report for Answer {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{HEADING}{}{HEADING:#}, seed {}", brief(&self.name, 60), self.seed)?;
        draw_board(out, &self.start.0)?;
        self.draw_moves(out)?;
        let positions = counted(self.positions, "position");
        match self.solvable {
            Some(true) => {
                let swaps: String = self.swaps.iter().map(|swap| format!("  {swap}")).collect();
                let moves = counted(self.swaps.len() as u64, "move");
                writeln!(out, "\nSolved in {moves}, and no fewer will do:{swaps}")?;
                writeln!(out, "{FAINT}{positions} searched{FAINT:#}")
            }
            Some(false) => writeln!(out, "\nUnsolvable: no moves win ({positions} searched)"),
            None if self.positions < self.budget => {
                writeln!(out, "\nUndecided: the search filled its 1 GiB of memory with {positions}")
            }
            None => writeln!(
                out,
                "\nUndecided: the budget of {positions} ran out. A larger --budget may settle it"
            ),
        }
    }
}

impl Answer {
    /// Each move's first blast, beside the board that its turn leaves.
    fn draw_moves(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut game = self.game.clone();
        game.settle(&mut Silent);
        for (number, &choice) in (1..).zip(&self.swaps) {
            game.play(choice).map_err(io::Error::other)?;
            if game.phase() == Phase::Swapping {
                game.step(&mut Silent);
            }
            let (swapped, mut events) = (*game.board(), Vec::new());
            game.settle(&mut events);
            let wave = events.iter().find_map(|event| match event {
                Event::Exploded(wave) => Some(wave),
                _ => None,
            });
            writeln!(out, "\n{HEADING}Move {number}: {choice}{HEADING:#}")?;
            draw_boards(
                out,
                &[
                    Panel { title: "first blast", board: &swapped, wave },
                    Panel { title: "after the turn", board: game.board(), wave: None },
                ],
            )?;
        }
        Ok(())
    }
}
