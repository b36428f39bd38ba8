//! The ways in which a command fails.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anstyle::{AnsiColor, Style};

use crate::level::LevelError;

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
            other => format!("{ERROR}error{ERROR:#}: {other}"),
        };
        // With standard error closed too, the status is all that can be said.
        let _ = writeln!(anstream::stderr(), "{message}");
        ExitCode::FAILURE
    }
}
