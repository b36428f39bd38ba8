//! What every command owes to the shell that runs it.

use std::io;

use crate::support::Lab;

/// A quick use of each way of writing to standard output.
const USES: [&str; 10] = [
    "--help",
    "list",
    "list --json",
    "check blast",
    "resolve blast",
    "solve puzzle/1",
    "playtest blast --games 1",
    "playtest blast --games 1 --csv",
    "generate --rows 4 --cols 4 --par 2",
    "completions bash",
];

fn lab() -> Lab {
    Lab::with_level("(mvoes: 3)")
}

/// The commands that `--help` lists.
fn commands() -> Vec<String> {
    let help = lab().run("--help").out;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = lines.map_while(|line| line.split_whitespace().next());
    let names: Vec<String> = names.filter(|name| *name != "help").map(String::from).collect();
    assert!(names.contains(&"playtest".into()), "{help}");
    names
}

#[test]
fn it_tells_its_version() {
    let run = lab().run("--version");
    assert_eq!(
        (run.status, run.out),
        (0, format!("blastfall-lab {}\n", env!("CARGO_PKG_VERSION")))
    );
}

#[test]
fn the_help_of_every_command_has_examples_that_it_accepts() {
    let lab = lab();
    for command in commands().into_iter().chain([String::new()]) {
        let help = lab.run(&format!("{command} --help")).out;
        let examples = help.lines().filter_map(|line| line.strip_prefix("  blastfall-lab "));
        let examples: Vec<_> = examples.filter_map(|line| line.split(['>', '|']).next()).collect();
        assert!(examples.iter().any(|example| example.starts_with(&command)), "{help}");
        for example in examples {
            // Arguments are read in order, so a mistake would be met before `--help` is.
            let run = lab.run(&format!("{example} --help"));
            assert_eq!(run.status, 0, "{example}: {}", run.err);
        }
    }
}

#[test]
fn the_manual_names_every_command_and_option() {
    let manual = include_str!("../../docs/lab.md");
    for command in commands() {
        assert!(manual.contains(&format!("`{command}")), "{command}");
        let help = lab().run(&format!("{command} --help")).out;
        let options = help.lines().filter_map(|line| line.split_whitespace().next());
        for option in options.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(option.split('[').next().unwrap()), "{command} {option}");
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    let lab = lab();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = lab.run(&format!("completions {shell}")).out;
        let words = ["blastfall-lab", "playtest", "threads"];
        assert!(words.iter().all(|word| script.contains(word)), "{shell}: {script}");
    }
    lab.assert_fails("completions cmd", 2, "bash");
}

#[test]
fn no_color_takes_away_the_colours_and_nothing_else() {
    let lab = lab();
    for args in ["--help", "resolve blast", "playtest blast --games 1", "check level.ron", "solve"]
    {
        let coloured = lab.run_in_colour(args);
        let plain = lab.run_with(args, &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]);
        let [coloured, plain] = [coloured, plain].map(|run| run.out + &run.err);
        assert!(coloured.contains('\x1b'), "{args}");
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let lab = lab();
    let closed_pipe = || io::pipe().unwrap().1;
    for args in USES {
        let output = lab.command(args).stdout(closed_pipe()).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &*complaint), (Some(0), ""), "{args}");
    }
    // A script must still learn that the level is bad.
    let mut check = lab.command("check level.ron blast");
    assert_eq!(check.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap().code(), Some(1));
}
