//! The real binary, in a real window.

use std::{
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::math::{UVec2, Vec2};
use blastfall::{
    app::play::Layout,
    level::{Level, notation},
    rules::Phase,
};
use serde_json::json;

use crate::{
    desktop::{Desktop, Running, resident_megabytes},
    harness::Headless,
    twins::Twins,
};

#[test]
fn a_game_is_played_from_the_title_to_the_result_with_the_mouse() {
    let mut twins = Twins::at_title();
    ["free-play", "start"].iter().for_each(|name| twins.press(name));
    twins.finish();
    assert_eq!(twins.desktop.settled_after(0)["phase"], json!(Phase::Ended));
    assert_eq!(twins.twin.game().tally().moves, 30);

    twins.press("play-again");
    let fresh = twins.desktop.settled_after(0);
    assert_eq!((&fresh["score"], &fresh["moves_left"]), (&json!(0), &json!(30)));
}

#[test]
fn the_window_shows_the_gems_and_the_interface() {
    let (desktop, mut twin) = (Desktop::in_view(), Headless::at_title(10));
    twin.start(Level::open("blast").unwrap(), 3);
    desktop.xdotool("mousemove 0 0");
    let game = Running(desktop.game().args(["blast", "--seed", "3"]).spawn().unwrap());
    desktop.settled_after(0);
    game.wait_for_rest();

    let (board, layout) = (twin.game().board(), twin.resource::<Layout>());
    let pixel = |cell| desktop.pixel(layout.in_pixels(cell).center());
    let cells: Vec<_> = board.size().cells().map(|cell| (board.tile(cell), pixel(cell))).collect();
    for (tile, colour) in &cells {
        let is_like = |other: &[u8; 3]| colour.iter().zip(other).all(|(a, b)| a.abs_diff(*b) < 4);
        assert!(cells.iter().all(|other| (other.0 == *tile) == is_like(&other.1)), "{cells:?}");
    }
    // The hint's bulb is pale, and nothing behind it is.
    let bulb = desktop.pixel(twin.rect_of("hint").center() - Vec2::Y * 6.0);
    assert!(bulb.iter().all(|&part| part > 200), "{bulb:?}");
}

#[test]
fn a_killed_game_resumes_after_its_last_move() {
    let mut twins = Twins::at_title();
    ["campaign", "level-1"].iter().for_each(|name| twins.press(name));
    twins.play(twins.twin.game().legal_moves().nth(0).unwrap());
    let Twins { game, desktop, twin } = twins;
    drop(game);
    std::fs::remove_file(desktop.folder.path().join("trace.jsonl")).unwrap();
    let _game = Running(desktop.game().spawn().unwrap());
    assert_eq!(desktop.settled_after(0)["board"], json!(notation::rows(twin.game().board())));
}

#[test]
fn resizing_gives_its_memory_back() {
    let desktop = Desktop::new();
    let game = Running(desktop.game().arg("campaign/12").spawn().unwrap());
    desktop.settled_after(0);
    game.wait_for_rest();
    let before = resident_megabytes(game.0.id());
    for step in (0..=20).chain((0..20).rev()).chain(1..=20) {
        desktop.resize(UVec2::new(640, 480) + step * UVec2::new(16, 12));
        sleep(Duration::from_millis(80));
    }
    game.wait_for_rest();
    let after = resident_megabytes(game.0.id());
    assert!(after < 1.3 * before, "from {before:.0} to {after:.0} MB");
}

#[test]
#[ignore = "takes ten minutes"]
fn memory_stays_flat_for_ten_minutes() {
    let (mut twins, start, mut weights) = (Twins::at_title(), Instant::now(), Vec::new());
    while start.elapsed() < Duration::from_secs(600) {
        twins.play_and_tour();
        weights.push(resident_megabytes(twins.game.0.id()));
    }
    println!("{weights:.0?} MB");
    assert!(weights.len() > 3 && weights[weights.len() - 1] < weights[1] * 1.05);
}

#[test]
fn a_game_that_cannot_start_says_why() {
    let desktop = Desktop::new();
    let fails = |command: &mut Command, status, words| {
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{message}");
        assert!(message.contains(words) && !message.contains("panicked"), "{message}");
    };
    fails(desktop.game().env_remove("DISPLAY"), 1, "no display");
    fails(desktop.game().env("VK_ICD_FILENAMES", "none.json"), 1, "no graphics adapter");
    fails(desktop.game().arg("nowhere.ron"), 1, "no such file");
    fails(desktop.game().args(["--seed", "x"]), 2, "--seed");
}
