//! The levels that are built into the binaries.

use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

/// A folder of numbered levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Campaign,
    Puzzles,
}

impl Series {
    pub const ALL: [Self; 2] = [Self::Campaign, Self::Puzzles];

    fn folder(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Puzzles => "puzzle",
        }
    }

    /// The built-in name of a level, counted from 1.
    pub fn name_of(self, number: u8) -> String {
        format!("{}/{number}", self.folder())
    }

    /// The names of its levels, in order.
    pub fn names(self) -> Vec<String> {
        let names = (1..=u8::MAX).map(|number| self.name_of(number));
        names.take_while(|name| text(name).is_some()).collect()
    }
}

/// The name of every built-in level: those that stand alone, then each series in order.
pub fn built_in_names() -> Vec<String> {
    let stems = LEVELS.files().filter_map(|file| file.path().to_str()?.strip_suffix(".ron"));
    let mut names: Vec<String> = stems.map(String::from).collect();
    names.sort();
    names.extend(Series::ALL.into_iter().flat_map(Series::names));
    names
}

pub(super) fn text(name: &str) -> Option<&'static str> {
    LEVELS.get_file(format!("{name}.ron"))?.contents_utf8()
}
