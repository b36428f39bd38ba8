//! Boards in a terminal. Brackets carry the meaning, so nothing is lost without colour.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use serde::{Serialize, Serializer};

use crate::{
    level::{Spot, notation},
    rules::{Board, Cell, Tile, Wave},
};

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
const GEM_COLOURS: [u8; 8] = [196, 208, 226, 40, 39, 135, 255, 212];

/// A board that goes into JSON as its rows of text.
#[derive(Clone, Copy)]
pub struct Snapshot(pub Board);

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        notation::rows(&self.0).serialize(serializer)
    }
}

/// One board among several that are drawn side by side.
pub struct Panel<'a> {
    pub title: &'a str,
    pub board: &'a Board,
    /// A wave to mark on it.
    pub wave: Option<&'a Wave>,
}

impl Panel<'_> {
    fn token(&self, cell: Cell) -> String {
        notation::token(Spot::on(self.board, cell))
    }

    fn cell(&self, cell: Cell, token_width: usize) -> String {
        let style = match self.board.tile(cell) {
            Some(Tile::Gem(kind, _)) => Ansi256Color(GEM_COLOURS[kind.index()]).on_default(),
            Some(_) => HEADING,
            None => FAINT,
        };
        let ([open, close], style) = match self.wave {
            Some(wave) if wave.matched.contains(cell) => (['[', ']'], style.invert().bold()),
            Some(wave) if (wave.cleared | wave.delivered).contains(cell) => {
                (['(', ')'], style.bold())
            }
            Some(wave) if wave.hits.contains(cell) => (['<', '>'], style.bold()),
            _ => ([' ', ' '], style),
        };
        format!("{style}{open}{:token_width$}{close}{style:#}", self.token(cell))
    }
}

/// Draws boards of one size side by side, with their rows and columns numbered.
pub fn draw_boards(out: &mut dyn Write, panels: &[Panel]) -> io::Result<()> {
    let Some(size) = panels.first().map(|panel| panel.board.size()) else {
        return Ok(());
    };
    let tokens = panels.iter().flat_map(|panel| size.cells().map(|cell| panel.token(cell).len()));
    let token_width = tokens.fold(1, usize::max);
    let board_width = usize::from(size.cols) * (token_width + 2);
    let width = panels.iter().map(|panel| panel.title.len() + 1).fold(board_width, usize::max);
    let mut line = |label: &str, part: &dyn Fn(&Panel) -> String, drawn: usize| {
        let parts: Vec<String> = panels.iter().map(part).collect();
        let gap = " ".repeat(width - drawn + 4);
        writeln!(out, "{FAINT}{label:>3}{FAINT:#} {}", parts.join(&gap).trim_end())
    };
    if panels.iter().any(|panel| !panel.title.is_empty()) {
        line("", &|panel| format!("{:width$}", format!(" {}", panel.title)), width)?;
    }
    let numbers: String =
        (0..size.cols).map(|col| format!("{col:>2}{:token_width$}", "")).collect();
    line("", &|_| format!("{FAINT}{numbers}{FAINT:#}"), board_width)?;
    for row in 0..size.rows {
        line(
            &row.to_string(),
            &|panel| size.row(row).map(|cell| panel.cell(cell, token_width)).collect(),
            board_width,
        )?;
    }
    Ok(())
}

pub fn draw_board(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    draw_boards(out, &[Panel { title: "", board, wave: None }])
}
