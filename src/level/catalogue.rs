//! The levels that are built into the binaries.

use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

/// The name of every built-in level.
pub fn built_in_names() -> Vec<String> {
    let stems = LEVELS.files().filter_map(|file| file.path().file_stem()?.to_str());
    stems.map(String::from).collect()
}

pub(super) fn text(name: &str) -> Option<&'static str> {
    LEVELS.get_file(format!("{name}.ron"))?.contents_utf8()
}
