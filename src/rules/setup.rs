//! All that is fixed before a game begins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Board, Cells, Goals, Kind, Wide, Word};

/// Which arrangements of one kind are a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// A straight run in a row or a column.
    Line,
    /// Any group joined edge to edge.
    Cluster,
}

/// The settings that tell Blast from Classic, and from any variant of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many kinds of gem are in play.
    pub kinds: u8,
    /// The fewest gems that make a match.
    pub min_match: u8,
    pub shape: Shape,
    /// How many steps a match's blast spreads.
    pub blast_radius: u8,
    /// Whether new gems fill the gaps.
    pub refill: bool,
    /// Whether long and crossing matches leave a special.
    pub specials: bool,
}

impl Rules {
    pub const KINDS: RangeInclusive<u8> = 3..=Kind::COUNT;
    pub const MIN_MATCHES: RangeInclusive<u8> = 3..=5;
    pub const BLAST_RADII: RangeInclusive<u8> = 0..=3;
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            kinds: 6,
            min_match: 3,
            shape: Shape::Line,
            blast_radius: 1,
            refill: true,
            specials: false,
        }
    }
}

/// How long a game may last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
}

/// With a seed, all that is needed to start a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup<W: Word = Wide> {
    pub rules: Rules,
    /// What the level spells out.
    pub board: Board<W>,
    /// The cells whose gems are dealt at random.
    pub dealt: Cells<W>,
    pub limits: Limits,
    pub goals: Goals,
}

impl<W: Word> Setup<W> {
    /// The same setup in another word, which must have room for the board.
    pub fn convert<V: Word>(&self) -> Setup<V> {
        Setup {
            rules: self.rules,
            board: self.board.convert(),
            dealt: self.dealt.convert(),
            limits: self.limits,
            goals: self.goals.clone(),
        }
    }
}
