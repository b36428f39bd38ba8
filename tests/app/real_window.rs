//! The real binary, in a real window. A headless twin plays along: it knows where the buttons are,
//! and what the board should be.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use blastfall::{
    app::{
        play::{FirstSeed, Layout},
        screen::Screen,
    },
    level::{Level, notation},
    rules::{Move, Phase},
    search::hint,
};
use serde_json::json;

use crate::{
    desktop::{Desktop, Running, resident_megabytes},
    harness::Headless,
    tour::TOUR,
};

struct Twins {
    game: Running,
    desktop: Desktop,
    twin: Headless,
}

impl Twins {
    fn at_title() -> Self {
        let (desktop, twin) = (Desktop::new(), Headless::at_title(10));
        Self { game: Running(desktop.game().args(["--seed", "3"]).spawn().unwrap()), desktop, twin }
    }

    fn press(&mut self, name: &str) {
        self.game.wait_for_rest();
        let seen = self.desktop.lines_traced();
        self.desktop.click(self.twin.rect_of(name).center());
        self.game.wait_for_rest();
        // If that began a game, the twin must be dealt the same one.
        let line = (self.desktop.lines_traced() > seen).then(|| self.desktop.settled_after(seen));
        self.twin
            .world()
            .insert_resource(FirstSeed(line.as_ref().and_then(|line| line["seed"].as_u64())));
        self.twin.press_button(name);
        if let Some(line) = line {
            // A replay runs to its end before the game rests.
            if line["phase"] == "Ended" {
                self.twin.reach(Screen::Result)
            } else {
                self.twin.settle()
            }
            assert_eq!(line["board"], json!(notation::rows(self.twin.game().board())), "at {name}");
        }
    }

    fn play(&mut self, choice: Move) {
        let drags = self.twin.game().tally().moves % 2 == 1;
        let line = self.desktop.play(&self.desktop.settled_after(0), choice, drags);
        self.twin.play(choice);
        assert_eq!(line["board"], json!(notation::rows(self.twin.game().board())));
        assert_eq!(line["score"], self.twin.game().tally().score);
    }

    fn finish(&mut self) {
        while let Some(choice) = hint(self.twin.game()) {
            self.play(choice);
        }
        self.twin.reach(Screen::Result);
    }
}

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
    desktop.mouse("mousemove 0 0");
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
#[ignore = "takes ten minutes"]
fn memory_stays_flat_for_ten_minutes() {
    let (mut twins, start, mut weights) = (Twins::at_title(), Instant::now(), Vec::new());
    ["free-play", "with-specials", "endless", "start"].iter().for_each(|name| twins.press(name));
    while start.elapsed() < Duration::from_secs(600) {
        (0..25).for_each(|_| twins.play(hint(twins.twin.game()).unwrap()));
        ["menu", "leave", "back"].iter().for_each(|name| twins.press(name));
        for stop in TOUR.replace("watch menu", "watch").split_whitespace() {
            if stop == "(finish)" { twins.finish() } else { twins.press(stop) }
        }
        ["free-play", "start"].iter().for_each(|name| twins.press(name));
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
