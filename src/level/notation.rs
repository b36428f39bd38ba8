//! Boards as text: a string for each row, and for each cell a character and then its marks.

use std::iter;

use super::{Content, Mark, Plan, Spot};
use crate::rules::{Blocker, Board, Cells, Kind, Special};

/// Every content but the gems `A` to `H`.
pub const CONTENTS: [(char, Content); 10] = [
    ('?', Content::Dealt),
    ('.', Content::Empty),
    ('#', Content::Hole),
    ('1', Content::Block(Blocker::Crate, 1)),
    ('2', Content::Block(Blocker::Crate, 2)),
    ('3', Content::Block(Blocker::Crate, 3)),
    ('=', Content::Block(Blocker::Steel, 1)),
    ('%', Content::Block(Blocker::Creeper, 1)),
    ('$', Content::Relic),
    ('!', Content::Fragile),
];

/// In the order in which they are written.
pub const MARKS: [(char, Mark); 8] = [
    ('-', Mark::Special(Special::RowRocket)),
    ('^', Mark::Special(Special::ColumnRocket)),
    ('*', Mark::Special(Special::Bomb)),
    ('@', Mark::Special(Special::Prism)),
    ('&', Mark::Layer(Blocker::Chain)),
    ('~', Mark::Layer(Blocker::Ice)),
    ('_', Mark::WallBelow),
    ('|', Mark::WallRight),
];

pub(super) fn content(symbol: char) -> Option<Content> {
    let listed = CONTENTS.iter().find(|(listed, _)| *listed == symbol).map(|&(_, content)| content);
    listed.or(Kind::from_letter(symbol).map(Content::Gem))
}

pub(super) fn mark(symbol: char) -> Option<Mark> {
    MARKS.iter().find(|(listed, _)| *listed == symbol).map(|&(_, mark)| mark)
}

/// The one character for `content`.
pub fn symbol(content: Content) -> char {
    match content {
        Content::Gem(kind) => kind.letter(),
        other => {
            CONTENTS.iter().find(|(_, listed)| *listed == other).map_or('?', |&(symbol, _)| symbol)
        }
    }
}

/// A cell's character and its marks.
pub fn token(spot: Spot) -> String {
    let marks =
        MARKS.iter().flat_map(|&(symbol, mark)| iter::repeat_n(symbol, spot.count(mark).into()));
    iter::once(symbol(spot.content)).chain(marks).collect()
}

/// The spot that a [`token`] spells.
pub fn spot(token: &str) -> Option<Spot> {
    let mut symbols = token.chars();
    let mut spot = Spot::new(content(symbols.next()?)?);
    symbols.try_for_each(|symbol| spot.add(mark(symbol)?).ok())?;
    Some(spot)
}

/// A board's rows, top first, one character a cell. Marks are left out.
pub fn rows(board: &Board) -> Vec<String> {
    spell(&Plan::of(board, Cells::NONE), |spot, _| symbol(spot.content).into())
}

/// A plan's rows with their marks, and no spaces.
pub fn compact_rows(plan: &Plan) -> Vec<String> {
    spell(plan, |spot, _| token(spot))
}

/// A plan's rows with their marks, spaced so that the columns line up.
pub fn aligned_rows(plan: &Plan) -> Vec<String> {
    let width = plan.size().cells().map(|cell| token(plan.spot(cell)).len()).max().unwrap_or(1);
    let last = plan.size().cols - 1;
    spell(plan, |spot, col| format!("{:width$}{}", token(spot), if col == last { "" } else { " " }))
}

fn spell(plan: &Plan, spell_spot: impl Fn(Spot, u8) -> String) -> Vec<String> {
    let size = plan.size();
    (0..size.rows)
        .map(|row| size.row(row).map(|cell| spell_spot(plan.spot(cell), cell.col)).collect())
        .collect()
}
