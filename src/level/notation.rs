//! Boards as text: a row a string, a character a cell.

use std::ops::Range;

use super::{document::Document, problem::Flaw};
use crate::rules::{Board, Cell, Cells, Grid, Kind, Rules, Size, Tile, Word};

const EMPTY: char = '.';
const DEALT: char = '?';

/// The character for a cell that holds `tile`.
pub fn symbol(tile: Option<Tile>) -> char {
    tile.map_or(EMPTY, |Tile::Gem(kind)| kind.letter())
}

/// A board's rows, top first, one character a cell.
pub fn rows<W: Word>(board: &Board<W>) -> Vec<String> {
    let size = board.size();
    (0..size.rows).map(|row| size.row(row).map(|cell| symbol(board.tile(cell))).collect()).collect()
}

/// A board as a level draws it.
pub(super) struct Picture {
    pub board: Board,
    pub dealt: Cells,
}

impl Picture {
    /// A board on which every gem is left to chance.
    pub fn dealt(size: Size) -> Self {
        Self { board: Board::new(Grid::new(size)), dealt: size.cells().collect() }
    }

    pub fn read(rows: &[Row], rules: &Rules, document: &mut Document) -> Option<Self> {
        let size = Size { rows: rows.len() as u8, cols: common_width(rows, document)? };
        let mut picture = Self { dealt: Cells::NONE, ..Self::dealt(size) };
        for (row, text) in (0..).zip(rows) {
            for (cell, (at, symbol)) in size.row(row).zip(text.symbols()) {
                if let Err(flaw) = picture.draw(cell, symbol, text.span_of(at, symbol), rules) {
                    document.report(flaw);
                }
            }
        }
        Some(picture)
    }

    fn draw(
        &mut self,
        cell: Cell,
        symbol: char,
        span: Range<usize>,
        rules: &Rules,
    ) -> Result<(), Flaw> {
        let last = Kind::first(rules.kinds).last().map_or('A', Kind::letter);
        match (symbol, Kind::from_letter(symbol)) {
            (EMPTY, _) => {}
            (DEALT, _) => self.dealt |= Cells::only(cell),
            (_, Some(kind)) if kind.letter() <= last => self.board.put(cell, Tile::Gem(kind)),
            (_, Some(kind)) => {
                let message =
                    format!("kind `{kind}` is not among this level's {} kinds", rules.kinds);
                let help =
                    format!("use `A` to `{last}`, or set `kinds: {}` in `rules`", kind.index() + 1);
                return Err(Flaw::new(span, message).with_help(help));
            }
            (_, None) => {
                let flaw = Flaw::new(span, format!("`{symbol}` is not a cell"));
                return Err(
                    flaw.with_help(format!("a cell is a kind from `A` to `{last}`, `?` or `.`"))
                );
            }
        }
        Ok(())
    }
}

/// The width that most rows have. The others are reported.
fn common_width(rows: &[Row], document: &mut Document) -> Option<u8> {
    let widths: Vec<usize> = rows.iter().map(|row| row.symbols().count()).collect();
    let rows_of = |width: &usize| widths.iter().filter(|other| *other == width).count();
    let usual = widths.iter().copied().rev().max_by_key(rows_of)?;
    for (row, &width) in rows.iter().zip(&widths).filter(|(_, width)| **width != usual) {
        let message = format!("ragged board: this row has {width} cells, and others have {usual}");
        document.report(Flaw::new(row.span.clone(), message));
    }
    let cols = u8::try_from(usual).ok().filter(|cols| Size::SIDES.contains(cols));
    if cols.is_none() {
        let message = format!("a board has 3 to 16 columns, and this has {usual}");
        document.report(Flaw::new(rows[0].span.clone(), message));
    }
    cols
}

/// One string of a `board`.
pub(super) struct Row<'a> {
    text: &'a str,
    span: Range<usize>,
    /// Where `text` starts in the file, unless it is spelt there with escapes.
    start: Option<usize>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, spelling: &str, span: Range<usize>) -> Self {
        Self { text, start: spelling.find(text).map(|quote| span.start + quote), span }
    }

    fn symbols(&self) -> impl Iterator<Item = (usize, char)> {
        self.text.char_indices().filter(|(_, symbol)| !symbol.is_whitespace())
    }

    fn span_of(&self, at: usize, symbol: char) -> Range<usize> {
        self.start.map_or(self.span.clone(), |start| start + at..start + at + symbol.len_utf8())
    }
}
