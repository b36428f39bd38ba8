//! Every lab command on its smallest input, and on its largest or ten times its usual one.

use std::{fs, path::Path};

use blastfall::{
    level::Level,
    search::{Bot, best_move},
    store::{Mode, Run},
};
use tempfile::TempDir;

use crate::{
    process::{Usage, lab},
    table::{Target, row},
};

const SMALL: &str = "(rules: (rows: 3, cols: 3))";
const LARGE: &str = "(rules: (rows: 16, cols: 16, specials: true))";
/// Nearly every turn of it runs to the limit on waves.
const STORM: &str = "(rules: (rows: 16, cols: 16, kinds: 3, shape: Cluster, min_match: 5))";
const SMALL_PUZZLE: &str = "(rules: (rows: 3, cols: 3, refill: false))";
const LARGE_PUZZLE: &str = "(rules: (rows: 16, cols: 16, refill: false))";

pub fn smallest_and_largest() {
    let folder = TempDir::new().expect("there is a temporary folder");
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).expect("the temporary folder can be written")
    };
    for (name, text) in [
        ("small", SMALL),
        ("large", LARGE),
        ("storm", STORM),
        ("small-puzzle", SMALL_PUZZLE),
        ("large-puzzle", LARGE_PUZZLE),
    ] {
        write(name, text);
    }
    write("short-replay", &random_run(SMALL, 1).to_replay());
    write("long-replay", &random_run("()", 100_000).to_replay());
    let run = random_run(LARGE, 1000);
    let swaps: String =
        run.moves().iter().map(|move_| format!(" --swap {}", move_.choice)).collect();

    let many = " large".repeat(1000);
    for (work, args) in [
        ("`list`", "list"),
        ("`check`, 3×3", "check small"),
        ("`check`, 1,000 levels of 16×16", &format!("check {many}")),
        ("`resolve`, 3×3", "resolve small"),
        ("`resolve`, 1,000 swaps on 16×16", &format!("resolve large {swaps}")),
        ("`replay`, 1 move", "replay short-replay"),
        ("`replay`, 100,000 moves", "replay long-replay"),
        ("`solve`, 3×3", "solve small-puzzle"),
        ("`solve`, 16×16, to the end of its budget", "solve large-puzzle"),
        ("`generate`, 3×3", "generate --rows 3 --cols 3 --kinds 3 --par 1"),
        ("`generate`, 8×8 of par 6", "generate --rows 8 --cols 8 --par 6"),
        ("`generate`, 16×16, which is too large", "generate --rows 16 --cols 16 --par 20"),
        ("`playtest`, one game on 3×3", "playtest small --games 1"),
        ("`playtest`, 1,000 games on 3×3", "playtest small"),
        ("`playtest`, 1,000 games on 16×16", "playtest large"),
        ("`playtest`, one game each of 1,000 levels", &format!("playtest --games 1 {many}")),
        ("`playtest`, 100 games of endless cascades", "playtest storm --games 100"),
    ] {
        let usage = Usage::of(lab(args).current_dir(&folder));
        let ending = if usage.is_refusal { ", refused" } else { "" };
        let detail = format!("{:.0} MB{ending}", usage.megabytes);
        row(work, usage.cpu.as_secs_f64() * 1e3, " ms", Target::None, &detail);
    }
}

fn random_run(level: &str, moves: u64) -> Run {
    let level = Level::parse(level, Path::new("random")).expect("the level is valid");
    let mut run = Run::new(Mode::Custom, level, 0);
    for seed in 0..moves {
        let choice = best_move(run.game(), Bot::Random, seed).expect("the level has no end");
        run.play(choice).expect("the bot's move is legal");
    }
    run
}
