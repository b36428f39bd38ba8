//! Level files: reading them, saying what is wrong with them, and the ones built in.

mod catalogue;
mod document;
mod format;
pub mod notation;
mod problem;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use catalogue::built_in_names;
pub use problem::{LevelError, Place, Problem};

use crate::rules::Setup;

/// The largest level file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 20;

/// A level that has been read and found valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub setup: Setup,
}

impl Level {
    /// Opens the built-in level of that name, or else the file at that path.
    pub fn open(source: impl AsRef<Path>) -> Result<Self, LevelError> {
        let source = source.as_ref();
        match source.to_str().and_then(catalogue::text) {
            Some(text) => Self::parse(text, source),
            None => Self::parse(&read_text(source)?, source),
        }
    }

    /// Reads a level from its text. `source` labels problems, and names a level that has no name.
    pub fn parse(text: &str, source: &Path) -> Result<Self, LevelError> {
        let unnamed = source.file_stem().unwrap_or_default().to_string_lossy();
        format::read(text, &unnamed).map_err(|flaws| LevelError::in_text(source, text, flaws))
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
        Ok(_) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
    }
}
