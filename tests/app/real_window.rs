//! The real binary, on a virtual display with Mesa's software Vulkan and real mouse events.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use blastfall::{
    app::screen::Screen,
    level::{Level, notation},
    rules::Cell,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::Headless;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "960x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb should be installed: scripts/test does that");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            _server: server,
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
        }
    }

    fn game(&self) -> Command {
        let drivers =
            fs::read_dir("/usr/share/vulkan/icd.d").unwrap().map(|entry| entry.unwrap().path());
        let software = drivers.filter(|path| path.to_string_lossy().contains("lvp_icd"));
        let software = std::env::join_paths(software).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_blastfall"));
        command
            .args(["--data-dir", "data", "--trace", "trace.jsonl"])
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("VK_ICD_FILENAMES", software)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn mouse(&self, actions: &str) {
        let mut xdotool = Command::new("xdotool");
        assert!(
            xdotool
                .args(actions.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    fn trace(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.folder.path().join("trace.jsonl")).unwrap_or_default();
        text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
    }

    /// Waits for a settled line after the first `seen`, doing `nudge` while there is no new line.
    fn settled_after(&self, seen: usize, nudge: impl Fn()) -> Value {
        let deadline = Instant::now() + Duration::from_secs(120);
        while Instant::now() < deadline {
            match self.trace().split_off(seen).pop() {
                Some(line) if line["phase"] == "Idle" || line["phase"] == "Ended" => return line,
                Some(_) => {}
                None => nudge(),
            }
            sleep(Duration::from_millis(20));
        }
        panic!("the game did not settle: {:?}", self.trace().last());
    }

    /// Clicks a button that starts a game, until its screen is there to take the click.
    fn start_game_at(&self, button: Vec2) -> Value {
        let Vec2 { x, y } = button.round();
        self.settled_after(self.trace().len(), || {
            self.mouse(&format!(
                "mousemove {x} {} sleep 0.1 mousemove {x} {y} sleep 0.1 click 1 sleep 0.5",
                y - 1.0
            ));
        })
    }
}

/// A headless twin plays along. It knows where the buttons are, and what the board should be.
#[test]
fn a_game_is_played_from_the_title_to_the_result_with_the_mouse() {
    let (desktop, mut twin) = (Desktop::new(), Headless::at_title(10));
    let _game = Running(desktop.game().args(["--seed", "3"]).spawn().unwrap());
    let mut line = desktop.start_game_at(twin.rect_of("blast").center());
    twin.start(Level::open("blast").unwrap(), 3);

    while let Some(choice) = twin.game().legal_moves().iter().next() {
        let [left, top, width, _]: [u32; 4] = serde_json::from_value(line["rect"].clone()).unwrap();
        let along = |start, index: u8| start + (2 * u32::from(index) + 1) * width / 12;
        let [a, b] = choice
            .cells()
            .map(|Cell { row, col }| format!("mousemove {} {}", along(left, col), along(top, row)));
        let seen = desktop.trace().len();
        desktop.mouse(&match twin.game().tally().moves % 2 {
            0 => format!("{a} click 1 {b} click 1"),
            _ => format!("{a} mousedown 1 {b} mouseup 1"),
        });
        twin.play(choice);
        line = desktop.settled_after(seen, || {});
        assert_eq!(line["board"], json!(notation::rows(twin.game().board())));
        assert_eq!(line["score"], twin.game().tally().score);
    }
    assert_eq!((&line["phase"], twin.game().tally().moves), (&json!("Ended"), 30));

    twin.run_until(|twin| twin.state() == Some(Screen::Result));
    twin.frames(2);
    let fresh = desktop.start_game_at(twin.rect_of("play-again").center());
    assert_eq!((&fresh["score"], &fresh["moves_left"]), (&json!(0), &json!(30)));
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
