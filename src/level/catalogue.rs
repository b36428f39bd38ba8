//! The levels that are built into the binaries.

use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

/// The folders of numbered levels, in the order in which they are listed.
const SERIES: [&str; 2] = ["campaign", "puzzle"];

/// The name of every built-in level: those that stand alone, then each series in order.
pub fn built_in_names() -> Vec<String> {
    let mut names: Vec<String> = stems(&LEVELS).map(String::from).collect();
    names.sort();
    names.extend(SERIES.into_iter().flat_map(names_in_series));
    names
}

/// The names of the levels in `campaign` or `puzzle`, in order.
pub fn names_in_series(series: &str) -> Vec<String> {
    let stems = LEVELS.get_dir(series).into_iter().flat_map(stems);
    let mut numbers: Vec<u32> = stems.filter_map(|stem| stem.parse().ok()).collect();
    numbers.sort_unstable();
    numbers.into_iter().map(|number| format!("{series}/{number}")).collect()
}

fn stems(folder: &'static Dir) -> impl Iterator<Item = &'static str> {
    folder.files().filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".ron"))
}

pub(super) fn text(name: &str) -> Option<&'static str> {
    LEVELS.get_file(format!("{name}.ron"))?.contents_utf8()
}
