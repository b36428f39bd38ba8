//! `blastfall-lab`, the designer's command line. Each command has a file.

mod check;
mod drawing;
mod failure;
mod generate;
mod list;
mod output;
mod playtest;
mod replay;
mod resolve;
mod solve;
mod threads;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::{failure::Failure, output::Output};

const EXAMPLES: &str = "\
Examples:
  blastfall-lab list
  blastfall-lab resolve blast --seed 7
  blastfall-lab resolve my-level.ron --swap 1,3:2,3 --json
  blastfall-lab playtest my-level.ron --target 60%
  blastfall-lab solve puzzle/3
  blastfall-lab generate --rows 7 --cols 7 --par 5 --count 10 --out puzzles

LEVEL is a file's path or a built-in name. Cells are ROW,COL from 0, top left first.
Exit status: 0 done, 1 bad level or move, 2 bad usage.";

/// Inspect and measure Blastfall's levels.
#[derive(Parser)]
#[command(name = "blastfall-lab", version, after_help = EXAMPLES)]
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
    /// Make puzzles of a given size and shortest solution
    Generate(generate::Args),
    /// Verify a replay file, move by move
    Replay(replay::Args),
    /// Name the built-in levels
    List,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut output = Output::new(cli.json);
    let result = match cli.command {
        Command::Resolve(args) => resolve::run(&args, &mut output),
        Command::Check(args) => check::run(&args, &mut output),
        Command::Solve(args) => solve::run(&args, &mut output),
        Command::Playtest(args) => playtest::run(&args, &mut output),
        Command::Generate(args) => generate::run(&args, &mut output),
        Command::Replay(args) => replay::run(&args, &mut output),
        Command::List => list::run(&mut output),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
