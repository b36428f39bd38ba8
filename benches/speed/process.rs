//! Running a program, and measuring what it used.

use std::{
    io,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use wait4::Wait4;

pub struct Usage {
    out: String,
    pub is_refusal: bool,
    /// The time on all cores together, which other work on the machine hardly changes.
    pub cpu: Duration,
    pub wall: Duration,
    pub megabytes: f64,
}

impl Usage {
    pub fn of(command: &mut Command) -> Self {
        let start = Instant::now();
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the program starts");
        let out = child.stdout.take().and_then(|out| io::read_to_string(out).ok());
        let used = child.wait4().expect("the program can be waited for");
        // A refusal is an answer too, and some commands are timed on one.
        assert!(matches!(used.status.code(), Some(0 | 1)), "{command:?}: {}", used.status);
        Self {
            out: out.expect("the output is text"),
            is_refusal: !used.status.success(),
            cpu: used.rusage.utime + used.rusage.stime,
            wall: start.elapsed(),
            megabytes: used.rusage.maxrss as f64 / 1e6,
        }
    }

    /// A whole number in the JSON object that the program wrote.
    pub fn count(&self, key: &str) -> f64 {
        let json: serde_json::Value = serde_json::from_str(&self.out).expect("the output is JSON");
        json[key].as_f64().expect("the output has the key")
    }
}

pub fn lab(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blastfall-lab"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}
