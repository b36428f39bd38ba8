//! The command line, and the game that it starts.

use std::{fmt::Display, path::PathBuf, process::ExitCode};

use bevy::prelude::*;
use clap::{CommandFactory, Parser};

use super::{
    crash, data::Saves, engine::open_window, opening::Opening, play::FirstSeed, trace::Trace,
    wake::Waker, window, workshop::Purpose,
};
use crate::{
    store::{Run, Store},
    text::printable,
    usage,
};

const EXAMPLES: &str = "\
Examples:
  blastfall                       go on with the last game, or show the title
  blastfall campaign/12
  blastfall classic --seed 7
  blastfall my-level.ron --trace game.jsonl
  blastfall my-level.ron --edit
  blastfall --watch replay.ron

Exit status: 0 done, 1 bad level, code or replay, or no way to open the window, 2 bad usage.";

/// A match-3 game in which every match explodes.
#[derive(Parser)]
#[command(name = "blastfall", version, after_help = EXAMPLES)]
struct Cli {
    /// A level file, or a built-in name, to start at once
    level: Option<PathBuf>,
    /// Fixes the deal and the refills of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start the game that a code names
    #[arg(long, conflicts_with_all = ["level", "seed"])]
    code: Option<String>,
    /// Watch a replay file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed", "code"])]
    watch: Option<PathBuf>,
    /// Open LEVEL in the workshop rather than playing it
    #[arg(long, requires = "level")]
    edit: bool,
    /// The folder for saves, settings and your own levels [default: the platform's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a line of JSON to FILE on entering each phase
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Cli {
    fn opening(&self) -> Result<Opening, String> {
        let failure = |error: &dyn Display| format!("error: {}", printable(&error.to_string()));
        if let Some(code) = &self.code {
            code.parse().map(Opening::Code).map_err(|error| failure(&error))
        } else if let Some(path) = &self.watch {
            Run::open_replay(path)
                .map(|run| Opening::Replay(run.into()))
                .map_err(|error| failure(&error))
        } else if let Some(source) = &self.level {
            let opening =
                Opening::of_level(source, if self.edit { Purpose::Edit } else { Purpose::Play });
            if let Opening::File { read: Err(error), .. } = &opening {
                // A mistyped name needs no window. A mistake inside a file is shown in one as well.
                if error.problems.iter().all(|problem| problem.place.is_none()) {
                    return Err(error.styled());
                }
                anstream::eprintln!("{}", error.styled());
            }
            Ok(opening)
        } else {
            Ok(Opening::Resume)
        }
    }
}

/// Runs the game that the command line asks for.
pub fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    super::heap::keep_small();
    match run(usage::parse(Cli::command())) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(message) => {
            anstream::eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<AppExit, String> {
    let opening = cli.opening()?;
    let trace = cli.trace.map(|path| {
        let shown = printable(&path.to_string_lossy());
        Trace::create(&path)
            .map_err(|error| format!("error: cannot write the trace {shown}: {error}"))
    });
    let trace = trace.transpose()?;

    let waker = Waker::default();
    let store = Store::open(cli.data_dir, {
        let waker = waker.clone();
        move || waker.wake()
    });
    let mut app = open_window(window::remembered(store.settings()))?;
    app.insert_resource(waker)
        .insert_resource(Saves(store))
        .add_plugins((super::plugin, crash::plugin))
        .insert_resource(FirstSeed(cli.seed));
    if let Some(trace) = trace {
        app.insert_resource(trace);
    }
    let is_bad = matches!(opening, Opening::File { read: Err(_), .. });
    opening.show(app.world_mut());
    let exit = app.run();
    Ok(if is_bad { AppExit::error() } else { exit })
}
