//! `blastfall-lab`, the designer's command line. Each command has a file.

mod campaign;
mod check;
mod completions;
mod drawing;
mod examples;
mod failure;
mod generate;
mod list;
mod output;
mod playtest;
mod replay;
mod resolve;
mod runner;
mod solve;
mod table;
mod threads;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::{examples::with_examples, failure::Failure, output::Output};
use crate::usage;

/// Inspect and measure Blastfall's levels.
#[derive(Parser)]
#[command(name = "blastfall-lab", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Write JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play swaps on a level, and show every wave
    Resolve(resolve::Args),
    /// Report every problem in levels, and what each is made of
    Check(check::Args),
    /// Find a shortest solution of a level without refills
    Solve(solve::Args),
    /// Let bots play levels many times, and report how hard they are
    Playtest(playtest::Args),
    /// Rate every level of the campaign with each bot, and judge its curve
    Campaign(campaign::Args),
    /// Make puzzles of a given size and shortest solution
    Generate(generate::Args),
    /// Verify a replay file, move by move
    Replay(replay::Args),
    /// Name the built-in levels
    List,
    /// Print a script that lets a shell complete these commands
    Completions(completions::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli: Cli = usage::parse(with_examples(Cli::command()));
    let mut output = Output::new(cli.json);
    let result = match cli.command {
        Command::Resolve(args) => resolve::run(&args, &mut output),
        Command::Check(args) => check::run(&args, &mut output),
        Command::Solve(args) => solve::run(&args, &mut output),
        Command::Playtest(args) => playtest::run(&args, &mut output),
        Command::Campaign(args) => campaign::run(&args, &mut output),
        Command::Generate(args) => generate::run(&args, &mut output),
        Command::Replay(args) => replay::run(&args, &mut output),
        Command::List => list::run(&mut output),
        Command::Completions(args) => completions::run(&args, &mut output),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
