//! A resolution, drawn for people.

use std::io::{self, Write};

use super::{
    GoalReport, Resolution,
    record::{Beat, SpecialReport, WaveReport},
};
use crate::{
    lab::{
        drawing::{FAINT, HEADING, Panel, draw_board, draw_boards},
        output::Report,
    },
    rules::{Move, Shuffle},
    text::{brief, counted, grouped},
};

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
