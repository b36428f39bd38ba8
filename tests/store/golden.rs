//! Files and codes that players may hold. A change that breaks one must fail here.

use std::{fs, path::PathBuf};

use blastfall::{
    level::{Plan, notation},
    rules::Cells,
    store::{GameCode, Run, Slot},
};

use crate::support::*;

fn golden(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/store/golden", name].iter().collect()
}

#[test]
fn golden_replays_verify() {
    let replays = files_under(&golden("replays"));
    assert!(!replays.is_empty());
    for (name, bytes) in replays {
        Run::read_replay(&bytes).unwrap_or_else(|error| panic!("{}: {error}", name.display()));
    }
}

#[test]
fn golden_saves_resume_with_all_their_moves() {
    let folder = Folder::with_files(&files_under(&golden("version-1")));
    let store = folder.open();
    assert_eq!(store.take_notices(), []);
    let moves = Slot::ALL.map(|slot| store.unfinished(slot).unwrap().moves().len());
    assert_eq!(moves, [3, 1, 300, 5, 4]);
    assert_eq!(store.last_unfinished().unwrap().mode().slot(), Slot::Custom);
    let (progress, settings) = (store.progress(), store.settings());
    assert_eq!((progress.stars(1), progress.puzzle_moves(1)), (3, Some(1)));
    assert_eq!(progress.streak("2027-01-02".parse().unwrap()), 1);
    assert_eq!((settings.speed, settings.keys["undo"].as_str()), (1.5, "KeyU"));
    assert_eq!(store.draft().unwrap().text, "(name: \"Unfinished\"");
}

/// A code, its mode and seed, and the game that it starts.
fn describe(code: GameCode) -> String {
    let run = start(code.mode, code.seed);
    let board = notation::compact_rows(&Plan::of(run.game().board(), Cells::NONE)).join("/");
    let goals: Vec<String> = run.game().goals().iter().map(ToString::to_string).collect();
    let (moves, time) = (run.game().moves_left(), run.game().time_left());
    let score = played(run, 5).game().tally().score;
    let GameCode { mode, seed } = code;
    format!("{code} {mode}, seed {seed}, {moves:?} {time:?} {goals:?} {board} then {score}")
}

#[test]
fn golden_codes_and_daily_boards_deal_the_same_games() {
    let text = fs::read_to_string(golden("codes.txt")).unwrap();
    assert!(text.contains("daily") && text.contains("par"));
    for line in text.lines() {
        assert_eq!(describe(line.split(' ').next().unwrap().parse().unwrap()), line);
    }
}
