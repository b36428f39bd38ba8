//! Level files: reading them, saying what is wrong with them, and the ones built in.

mod catalogue;
mod document;
mod format;
pub mod notation;
mod picture;
mod plan;
mod problem;
mod review;
mod touch_up;
mod writer;

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use catalogue::{Series, built_in_names};
pub use plan::{Content, Mark, Plan, Spot};
pub use problem::{LevelError, Place, Problem};
pub use review::{Finding, review};
pub use touch_up::{has_comments, with_name};

use self::problem::Flaw;
use crate::rules::{Blocker, Cells, Direction, Setup, Special};

/// The largest level file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 20;

/// A level that has been read and found valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    /// A line of advice, shown until the first move.
    pub tip: Option<String>,
    pub setup: Setup,
    pub stars: Option<Stars>,
    /// The fewest moves that solve it.
    pub par: Option<u32>,
}

/// The scores that a win needs for more than one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stars {
    pub two: u64,
    pub three: u64,
}

/// How much a level must satisfy in order to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scrutiny {
    /// A level that cannot be won may still be played, to see why.
    WellFormed,
    Reviewed,
}

impl Level {
    pub fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self { name: name.into(), tip: None, setup, stars: None, par: None }
    }

    /// Opens the built-in level of that name, or else the file at that path.
    pub fn open(source: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::read(&text_of(source.as_ref())?, source.as_ref(), Scrutiny::WellFormed)
    }

    /// As [`Self::open`], but a level in which [`review`] finds a fault is refused too.
    pub fn open_reviewed(source: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::read(&text_of(source.as_ref())?, source.as_ref(), Scrutiny::Reviewed)
    }

    /// Reads a level from its text. `source` labels problems, and names a level that has no name.
    pub fn parse(text: &str, source: &Path) -> Result<Self, LevelError> {
        Self::read(text, source, Scrutiny::WellFormed)
    }

    fn read(text: &str, source: &Path, scrutiny: Scrutiny) -> Result<Self, LevelError> {
        let unnamed = source.file_stem().unwrap_or_default().to_string_lossy();
        format::read(text, &unnamed, scrutiny)
            .map_err(|flaws| LevelError::in_text(source, text, flaws))
    }

    pub fn plan(&self) -> Plan {
        Plan::of(&self.setup.board, self.setup.dealt)
    }

    /// The names of the parts that the level uses.
    pub fn parts(&self) -> Vec<&'static str> {
        let (board, size) = (&self.setup.board, self.setup.board.size());
        let is_walled =
            |&cell: &_| Direction::ALL.iter().any(|&side| board.grid().has_wall(cell, side));
        let special = |special| board.specials().of(special);
        let placed = [
            ("hole", Cells::from_iter(size.cells()) - board.grid().cells()),
            ("wall", size.cells().filter(is_walled).collect()),
            ("rocket", special(Special::RowRocket) | special(Special::ColumnRocket)),
            ("bomb", special(Special::Bomb)),
            ("prism", special(Special::Prism)),
            ("relic", board.relics()),
            ("fragile", board.fragile()),
        ];
        let blockers =
            Blocker::ALL.map(|blocker| (blocker.traits().name, board.blockers().of(blocker)));
        let used = placed.into_iter().chain(blockers).filter(|(_, cells)| !cells.is_empty());
        self.setup
            .rules
            .specials
            .then_some("specials")
            .into_iter()
            .chain(used.map(|(name, _)| name))
            .collect()
    }
}

fn text_of(source: &Path) -> Result<Cow<'static, str>, LevelError> {
    match source.to_str().and_then(catalogue::text) {
        Some(text) => Ok(text.into()),
        None => read_text(source).map(Cow::from),
    }
}

fn read_text(path: &Path) -> Result<String, LevelError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let help = problem::suggestion(&path.to_string_lossy(), built_in_names())
                .unwrap_or_else(|| "`blastfall-lab list` names the built-in levels".into());
            Err(LevelError::in_file(path, "no such file or built-in level", Some(help)))
        }
        Err(error) => Err(LevelError::in_file(path, format!("cannot be read: {error}"), None)),
        Ok(length) if length as u64 > MAX_FILE_BYTES => {
            Err(LevelError::in_file(path, "too large: a level file is 1 MiB at most", None))
        }
        Ok(_) => decode(&bytes, path),
    }
}

/// Reads UTF-8, or the encoding that a byte-order mark names, with any line endings.
fn decode(bytes: &[u8], path: &Path) -> Result<String, LevelError> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_stray = |c| c == '\0' || (is_garbled && c == char::REPLACEMENT_CHARACTER);
    let Some((at, stray)) = text.match_indices(is_stray).next() else {
        return Ok(text);
    };
    let flaw = Flaw::new(at..at + stray.len(), "this is not UTF-8 text");
    Err(LevelError::in_text(path, &text, vec![flaw.with_help("save the file as UTF-8")]))
}
