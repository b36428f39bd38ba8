//! Reading the `board` of a level file, with the place of every mistake in it.

use std::ops::Range;

use super::{Content, Plan, Spot, document::Document, notation, problem::Flaw};
use crate::rules::{Kind, Size};

/// Reads the list of rows that `list` spells, for a level with so many `kinds`.
pub(super) fn read<'a>(document: &mut Document<'a>, list: &'a str, kinds: u8) -> Option<Plan> {
    let values = document.items(list)?;
    let rows = side(document, values.len(), "rows", list)?;
    let texts: Vec<Option<String>> = values.iter().map(|value| document.parse(value)).collect();
    let texts: Vec<String> = texts.into_iter().collect::<Option<_>>()?;
    let cols = common_width(document, &texts, &values)?;
    let spots: Vec<Vec<Spot>> = texts
        .iter()
        .zip(&values)
        .map(|(text, value)| read_row(document, text, value, kinds))
        .collect();
    let spot_at = |row: u8, col: u8| spots[usize::from(row)].get(usize::from(col)).copied();
    Some(Plan::from_fn(Size { rows, cols }, |cell| spot_at(cell.row, cell.col).unwrap_or_default()))
}

fn side(document: &mut Document, length: usize, what: &str, place: &str) -> Option<u8> {
    let side = u8::try_from(length).ok().filter(|side| Size::SIDES.contains(side));
    if side.is_none() {
        document.report(
            document.flaw(place, format!("a board has 3 to 16 {what}, and this has {length}")),
        );
    }
    side
}

/// The width that most rows have. The others are reported.
fn common_width(document: &mut Document, texts: &[String], values: &[&str]) -> Option<u8> {
    let is_cell = |&symbol: &char| !symbol.is_whitespace() && notation::mark(symbol).is_none();
    let widths: Vec<usize> =
        texts.iter().map(|text| text.chars().filter(is_cell).count()).collect();
    let rows_of = |width: &usize| widths.iter().filter(|other| *other == width).count();
    let usual = widths.iter().copied().rev().max_by_key(rows_of)?;
    for (value, width) in values.iter().zip(&widths).filter(|(_, width)| **width != usual) {
        let message = format!("ragged board: this row has {width} cells, and others have {usual}");
        document.report(document.flaw(value, message));
    }
    side(document, usual, "columns", values[0])
}

/// `text` is the row, and `value` is how the file spells it.
fn read_row(document: &mut Document, text: &str, value: &str, kinds: u8) -> Vec<Spot> {
    let whole = document.span(value);
    // A row that is spelt with escapes can only be pointed at as a whole.
    let start = value.find(text).map(|quote| whole.start + quote);
    let mut spots = Vec::new();
    for (at, symbol) in text.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
        let span = start.map_or(whole.clone(), |start| start + at..start + at + symbol.len_utf8());
        if let Err(flaw) = read_symbol(&mut spots, symbol, span, kinds) {
            document.report(flaw);
        }
        if document.is_full() || spots.len() > (*Size::SIDES.end()).into() {
            break;
        }
    }
    spots
}

fn read_symbol(
    spots: &mut Vec<Spot>,
    symbol: char,
    span: Range<usize>,
    kinds: u8,
) -> Result<(), Flaw> {
    if let Some(mark) = notation::mark(symbol) {
        let added = spots.last_mut().map(|spot| spot.add(mark));
        let added =
            added.unwrap_or_else(|| Err(format!("`{symbol}` must follow the cell that it marks")));
        return added.map_err(|why| Flaw::new(span, why));
    }
    let content = notation::content(symbol);
    spots.push(Spot::new(content.unwrap_or_default()));
    let last = Kind::first(kinds).last().map_or('A', Kind::letter);
    match content {
        Some(Content::Gem(kind)) if kind.letter() > last => {
            let flaw =
                Flaw::new(span, format!("kind `{kind}` is not among this level's {kinds} kinds"));
            Err(flaw.with_help(format!(
                "use `A` to `{last}`, or set `kinds: {}` in `rules`",
                kind.index() + 1
            )))
        }
        Some(_) => Ok(()),
        None => {
            let others: Vec<String> =
                notation::CONTENTS.iter().map(|(symbol, _)| symbol.to_string()).collect();
            let help =
                format!("a cell is a kind from `A` to `{last}`, or one of `{}`", others.join(" "));
            Err(Flaw::new(span, format!("`{symbol}` is not a cell")).with_help(help))
        }
    }
}
