//! `check`: reports every problem in levels, and what each is made of.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Failure, Output, failure::all_levels, output::Report};
use crate::{
    level::{Level, LevelError, Problem, notation},
    text::{brief, printable},
};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, or built-in names
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Checked(Vec<Entry>);

#[derive(Default, Serialize)]
struct Entry {
    level: String,
    ok: bool,
    name: Option<String>,
    parts: Vec<&'static str>,
    goals: Vec<&'static str>,
    layout: Vec<String>,
    moves: Option<u32>,
    seconds: Option<u32>,
    problems: Vec<Problem>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let results: Vec<_> = args.levels.iter().map(Level::open_reviewed).collect();
    output.show(&Checked(
        args.levels.iter().zip(&results).map(|(path, result)| Entry::new(path, result)).collect(),
    ))?;
    all_levels(results).map(drop)
}

impl Entry {
    fn new(path: &Path, result: &Result<Level, LevelError>) -> Self {
        let entry = Self { level: path.to_string_lossy().into(), ..Self::default() };
        let level = match result {
            Ok(level) => level,
            Err(error) => return Self { problems: error.problems.clone(), ..entry },
        };
        let mut goals = Vec::new();
        for goal in &level.setup.goals {
            if !goals.contains(&goal.name()) {
                goals.push(goal.name());
            }
        }
        Self {
            ok: true,
            name: Some(level.name.clone()),
            parts: level.parts(),
            goals,
            layout: notation::compact_rows(&level.plan()),
            moves: level.setup.limits.moves,
            seconds: level.setup.limits.seconds,
            ..entry
        }
    }
}

impl Report for Checked {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let listed =
            |names: &[&str]| if names.is_empty() { "none".into() } else { names.join(", ") };
        for entry in self.0.iter().filter(|entry| entry.ok) {
            let name = brief(entry.name.as_deref().unwrap_or_default(), 60);
            let (parts, goals) = (listed(&entry.parts), listed(&entry.goals));
            writeln!(
                out,
                "{}: ok. {name}; parts: {parts}; goals: {goals}",
                printable(&entry.level)
            )?;
        }
        Ok(())
    }
}
