//! The tables of docs/speed.md: `cargo bench --no-default-features --bench speed [-- PART...]`.

mod array;
mod commands;
mod playtests;
mod process;
mod searches;
mod table;

use std::{env, process::ExitCode};

use self::playtests::Yardstick;

/// A child's peak memory counts its parent's too, so the parts that search in this process come last.
const PARTS: [(&str, fn()); 9] = [
    ("random", playtests::random_play),
    ("threads", playtests::two_threads),
    ("bots", playtests::bots),
    ("goals", playtests::planner_over_greedy),
    ("memory", playtests::memory),
    ("commands", commands::smallest_and_largest),
    ("hints", searches::hints),
    ("solver", searches::solver),
    ("puzzles", searches::fresh_puzzles),
];

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let asked: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(yardstick) = asked.first().and_then(|name| Yardstick::named(name)) {
        yardstick.play();
        return ExitCode::SUCCESS;
    }
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no part `{unknown}`; the parts are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    table::heading();
    for (name, run) in PARTS {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
