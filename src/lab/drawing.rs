//! Boards in a terminal. Brackets carry the meaning, so nothing is lost without colour.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::{Serialize, Serializer};

use crate::{
    level::{Content, Spot, notation},
    rules::{Board, Cell, Wave},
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
    fn look(&self, cell: Cell) -> Look {
        let fate = match self.wave {
            Some(wave) if wave.matched.contains(cell) => Fate::Matched,
            Some(wave) if (wave.cleared | wave.delivered).contains(cell) => Fate::Cleared,
            Some(wave) if wave.hits.contains(cell) => Fate::Hit,
            _ => Fate::Untouched,
        };
        Look { spot: Spot::on(self.board, cell), fate }
    }
}

/// All that decides how a cell is drawn.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    spot: Spot,
    fate: Fate,
}

#[derive(PartialEq, Eq, Hash)]
enum Fate {
    Untouched,
    Matched,
    Cleared,
    Hit,
}

impl Look {
    fn spelt(&self, token_width: usize) -> String {
        let style = match self.spot.content {
            Content::Gem(kind) => Ansi256Color(GEM_COLOURS[kind.index()]).on_default(),
            Content::Relic | Content::Fragile => HEADING,
            _ => FAINT,
        };
        let ([open, close], style) = match self.fate {
            Fate::Untouched => ([' ', ' '], style),
            Fate::Matched => (['[', ']'], style.invert().bold()),
            Fate::Cleared => (['(', ')'], style.bold()),
            Fate::Hit => (['<', '>'], style.bold()),
        };
        format!("{style}{open}{:token_width$}{close}{style:#}", notation::token(self.spot))
    }
}

/// Draws boards of one size side by side, with their rows and columns numbered.
pub fn draw_boards(out: &mut dyn Write, panels: &[Panel]) -> io::Result<()> {
    let Some(size) = panels.first().map(|panel| panel.board.size()) else {
        return Ok(());
    };
    // Most cells look alike, so each look is spelt just once.
    let mut looks = IndexSet::<Look, FxBuildHasher>::default();
    let cells: Vec<_> = (0..size.rows)
        .flat_map(|row| {
            panels.iter().flat_map(move |panel| size.row(row).map(|cell| panel.look(cell)))
        })
        .map(|look| looks.insert_full(look).0)
        .collect();
    let token_width = looks.iter().map(|look| notation::token(look.spot).len()).fold(1, usize::max);
    let spellings: Vec<_> = looks.iter().map(|look| look.spelt(token_width)).collect();
    let board_width = usize::from(size.cols) * (token_width + 2);
    let width = panels.iter().map(|panel| panel.title.len() + 1).fold(board_width, usize::max);
    let mut line = |label: &str, parts: Vec<String>, drawn: usize| {
        let gap = " ".repeat(width - drawn + 4);
        writeln!(out, "{FAINT}{label:>3}{FAINT:#} {}", parts.join(&gap).trim_end())
    };
    if panels.iter().any(|panel| !panel.title.is_empty()) {
        let titles = panels.iter().map(|panel| format!("{:width$}", format!(" {}", panel.title)));
        line("", titles.collect(), width)?;
    }
    let numbers: String =
        (0..size.cols).map(|col| format!("{col:>2}{:token_width$}", "")).collect();
    line("", vec![format!("{FAINT}{numbers}{FAINT:#}"); panels.len()], board_width)?;
    let mut parts = cells
        .chunks(size.cols.into())
        .map(|part| part.iter().map(|&look| spellings[look].as_str()).collect());
    for row in 0..size.rows {
        line(&row.to_string(), parts.by_ref().take(panels.len()).collect(), board_width)?;
    }
    Ok(())
}

pub fn draw_board(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    draw_boards(out, &[Panel { title: "", board, wave: None }])
}
