//! Running the lab in a folder of its own.

use std::{fs, process::Command};

use serde_json::Value;
use tempfile::TempDir;

pub struct Lab(pub TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Lab {
    /// A folder that holds `level.ron`.
    pub fn with_level(contents: impl AsRef<[u8]>) -> Self {
        let lab = Self(TempDir::new().unwrap());
        lab.write("level.ron", contents);
        lab
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn run(&self, args: &str) -> Run {
        self.run_with(args, &[])
    }

    /// Runs as on a terminal, where escape sequences are not stripped from the output.
    pub fn run_in_colour(&self, args: &str) -> Run {
        self.run_with(args, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "")])
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_blastfall-lab"));
        command.args(args.split_whitespace()).current_dir(&self.0);
        command
    }

    pub fn run_with(&self, args: &str, variables: &[(&str, &str)]) -> Run {
        let output = self.command(args).envs(variables.iter().copied()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn json(&self, args: &str) -> Value {
        let run = self.run(&format!("{args} --json"));
        assert_eq!(run.status, 0, "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    /// Asserts that the command prints nothing, and fails with `status` and `words`.
    pub fn assert_fails(&self, args: &str, status: i32, words: &str) {
        let run = self.run(args);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{args}: {}", run.err);
        assert!(run.err.contains(words) && !run.err.contains("panicked"), "{args}: {}", run.err);
    }
}
