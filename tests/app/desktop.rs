//! The real binary, on a virtual display with Mesa's software Vulkan and real mouse events.

use std::{
    fs,
    io::{BufRead, BufReader},
    mem,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::math::{UVec2, Vec2};
use blastfall::rules::Move;
use serde_json::Value;
use tempfile::TempDir;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Running,
    display: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_options(&[])
    }

    /// One whose [`Self::pixel`]s can be read.
    pub fn in_view() -> Self {
        Self::with_options(&["-fbdir", "."])
    }

    fn with_options(options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .current_dir(&folder)
            .args(options)
            .args(["-displayfd", "1", "-screen", "0", "960x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb should be installed: scripts/test does that");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), folder }
    }

    pub fn game(&self) -> Command {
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
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Its blue, green and red.
    pub fn pixel(&self, point: Vec2) -> [u8; 3] {
        // A header, and then four bytes for each pixel.
        let screen = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let from_end = 4 * (960 * (720 - point.y as usize) - point.x as usize);
        *screen[screen.len() - from_end..].first_chunk().unwrap()
    }

    pub fn xdotool(&self, actions: &str) {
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

    pub fn resize(&self, size: UVec2) {
        self.xdotool(&format!("search --name Blastfall windowsize {} {}", size.x, size.y));
    }

    pub fn trace_text(&self) -> String {
        fs::read_to_string(self.folder.path().join("trace.jsonl")).unwrap_or_default()
    }

    pub fn lines_traced(&self) -> usize {
        self.trace_text().lines().count()
    }

    /// Waits for a settled line after the first `seen`.
    pub fn settled_after(&self, seen: usize) -> Value {
        let deadline = Instant::now() + Duration::from_secs(120);
        let (path, mut length) = (self.folder.path().join("trace.jsonl"), 0);
        while Instant::now() < deadline {
            // Reading it all at every look would take processor time from the game.
            if let Ok(file) = fs::metadata(&path)
                && mem::replace(&mut length, file.len()) != length
                && let Some(line) = self.trace_text().lines().skip(seen).last()
                && let Ok(line) = line.parse::<Value>()
                && (line["phase"] == "Idle" || line["phase"] == "Ended")
            {
                return line;
            }
            sleep(Duration::from_millis(10));
        }
        panic!("the game did not settle: {:?}", self.trace_text().lines().last());
    }

    /// Makes a move on the board that `line` shows, by a drag or by two clicks.
    pub fn play(&self, line: &Value, choice: Move, drags: bool) -> Value {
        let [left, top, _, height]: [u32; 4] =
            serde_json::from_value(line["rect"].clone()).unwrap();
        let side = height / line["board"].as_array().unwrap().len() as u32;
        let along = |start, index: u8| start + u32::from(index) * side + side / 2;
        let [a, b] = choice
            .cells()
            .map(|cell| format!("mousemove {} {}", along(left, cell.col), along(top, cell.row)));
        let seen = self.lines_traced();
        self.xdotool(&if drags && a != b {
            format!("{a} mousedown 1 {b} mouseup 1")
        } else {
            format!("{a} click 1 {b} click 1")
        });
        self.settled_after(seen)
    }

    pub fn click(&self, point: Vec2) {
        self.xdotool(&format!("mousemove {:.0} {:.0} click 1", point.x, point.y));
    }
}

impl Running {
    /// The times that the main thread has gone to sleep. It cannot draw a frame without adding one.
    pub fn naps(&self) -> f64 {
        status_figure(self.0.id(), "voluntary_ctxt_switches:")
    }

    /// Waits until the game has drawn all that it had to.
    pub fn wait_for_rest(&self) {
        let cpu_and_naps = || (self.cpu_seconds(), self.naps());
        let has_rested = (0..300).any(|_| {
            let before = cpu_and_naps();
            sleep(Duration::from_millis(400));
            before == cpu_and_naps()
        });
        assert!(has_rested, "the game never rests");
    }

    pub fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        // User and system time, in hundredths of a second.
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }
}

pub fn resident_megabytes(process: u32) -> f64 {
    megabytes(process, "VmRSS:")
}

/// A figure that the system keeps of a process, such as `VmRSS:`.
pub fn megabytes(process: u32, name: &str) -> f64 {
    status_figure(process, name) * 1024.0 / 1e6
}

fn status_figure(process: u32, name: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}
