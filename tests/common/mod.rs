//! Shorthand that all three test binaries use.

pub mod random_levels;

use std::path::Path;

use blastfall::{
    level::Level,
    rules::{Cell, Move},
};

pub fn level(text: &str) -> Level {
    Level::parse(text, Path::new("test.ron")).unwrap_or_else(|error| panic!("{error}"))
}

/// Reads `"row,col"`.
pub fn cell(text: &str) -> Cell {
    let (row, col) = text.split_once(',').unwrap();
    Cell::new(row.parse().unwrap(), col.parse().unwrap())
}

/// Reads `"row,col:row,col"`.
pub fn swap(text: &str) -> Move {
    let (a, b) = text.split_once(':').unwrap();
    Move::between(cell(a), cell(b)).unwrap()
}

/// A board with no match, on which `1,3:2,3` matches `2,1 2,2 2,3`.
pub const CENTRE_SHOT: &str =
    r#"board: ["BCDEFB", "DEFACD", "FAADEF", "CDEFBC", "EFBCDE", "BCDEFB"]"#;
