//! What `generate` says of each puzzle.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    lab::output::Report,
    level::{Level, notation},
    rules::{Game, Move},
    search::{Extent, MOST_PUZZLE_POSITIONS, Solution, survey},
    text::{counted, printable},
};

#[derive(Serialize)]
pub struct Puzzles(pub Vec<Puzzle>);

#[derive(Serialize)]
pub struct Puzzle {
    pub seed: u64,
    par: usize,
    swaps: Vec<Move>,
    shortest_solutions: u32,
    positions: u32,
    layout: Vec<String>,
    /// The text of its file.
    pub level: String,
    pub file: Option<String>,
}

impl Puzzle {
    pub fn of(level: &Level, seed: u64) -> Option<Self> {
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
                Some(file) => writeln!(out, "{}: {summary}", printable(file))?,
                // As a comment, so that the output for one puzzle is a level file.
                None => write!(out, "// Seed {}: {summary}\n{}", puzzle.seed, puzzle.level)?,
            }
        }
        Ok(())
    }
}
