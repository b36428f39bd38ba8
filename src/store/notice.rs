//! What the player should be told about their files.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `file` was damaged or missing, and its last good copy is in use.
    Restored { file: PathBuf },
    /// A damaged file had no good copy. It is now `file`.
    SetAside { file: PathBuf },
    /// `file` is from a newer version. It is neither used nor written.
    Newer { file: PathBuf },
    /// Play goes on unsaved. It is given once, until saving has worked again.
    CannotSave { reason: String },
    /// Another copy of the game has the folder, so this one saves nothing.
    SecondCopy,
}
