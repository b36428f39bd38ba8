//! The examples at the foot of `--help`.

use clap::Command;

/// The first for each command also shows in the main help.
const EXAMPLES: &[&str] = &[
    "resolve blast --seed 7",
    "resolve my-level.ron --swap 1,3:2,3 --json",
    "check my-level.ron another.ron",
    "solve puzzle/3",
    "solve my-puzzle.ron --budget 20000000",
    "playtest my-level.ron --target 60%",
    "playtest campaign/12 --bot random,greedy,planner",
    "playtest blast --set blast_radius=0,1,2 --csv > radii.csv",
    "campaign --games 100",
    "campaign first.ron second.ron --svg rates.svg",
    "generate --rows 7 --cols 7 --par 5 --count 10 --out puzzles",
    "generate --from sketch.ron --par 4 > my-puzzle.ron",
    "replay my-game.ron",
    "list",
    "completions bash > ~/.local/share/bash-completion/completions/blastfall-lab",
    "completions fish | source",
];

const NOTES: &str = "\
LEVEL is a file's path or a built-in name. Cells are ROW,COL from 0, top left first.
Exit status: 0 done, 1 bad level or move, 2 bad usage.";

pub fn with_examples(lab: Command) -> Command {
    let firsts = listed(lab.get_subcommands().filter_map(|command| of(command).next()));
    lab.after_help(format!("{firsts}\n{NOTES}")).mut_subcommands(|command| {
        let all = listed(of(&command));
        command.after_help(all)
    })
}

fn of(command: &Command) -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().copied().filter(|line| line.split(' ').next() == Some(command.get_name()))
}

fn listed(examples: impl Iterator<Item = &'static str>) -> String {
    examples.fold("Examples:\n".into(), |list, line| format!("{list}  blastfall-lab {line}\n"))
}
