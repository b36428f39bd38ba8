//! The ways in which a command fails.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anstyle::{AnsiColor, Style};

use crate::{
    level::{Level, LevelError},
    text::printable,
};

const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{} levels have problems", .0.len())]
    Levels(Vec<LevelError>),
    /// A request that the level cannot satisfy, such as an illegal move.
    #[error("{0}")]
    Refused(String),
    #[error("cannot write `{}`: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let message = match &self {
            Self::Level(error) => error.styled(),
            Self::Levels(errors) => {
                errors.iter().map(LevelError::styled).collect::<Vec<_>>().join("\n\n")
            }
            other => format!("{ERROR}error{ERROR:#}: {}", printable(&other.to_string())),
        };
        // With standard error closed too, the status is all that can be said.
        let _ = writeln!(anstream::stderr(), "{message}");
        ExitCode::FAILURE
    }
}

/// Every level, or else the problems of every one that has any.
pub fn all_levels(
    opened: impl IntoIterator<Item = Result<Level, LevelError>>,
) -> Result<Vec<Level>, Failure> {
    let (mut levels, mut errors) = (Vec::new(), Vec::new());
    for result in opened {
        match result {
            Ok(level) => levels.push(level),
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() { Ok(levels) } else { Err(Failure::Levels(errors)) }
}
