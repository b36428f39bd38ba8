//! Times the solver and the generator: `cargo bench --no-default-features --bench solver`.

use std::{
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use blastfall::{
    level::{Level, names_in_series},
    rules::{Game, Silent},
    search::{DEFAULT_BUDGET, Extent, PUZZLE_PARS, Solution, Survey, another_puzzle, hint, survey},
};

/// Each job counts at its fastest run, which leaves out what else the machine was doing.
const RUNS: usize = 3;

fn main() {
    println!("{:<34}{:>12}{:>12}{:>12}", "", "median", "99th", "most");
    solve_random_boards(6, 1000);
    solve_random_boards(8, 1000);
    solve_random_boards(10, 200);
    hint_in_built_in_puzzles();
    for par in PUZZLE_PARS {
        make_puzzles(par, 20);
    }
}

fn solve_random_boards(side: u8, boards: u64) {
    let text = format!("(rules: (rows: {side}, cols: {side}, refill: false))");
    let setup = Level::parse(&text, Path::new("random")).expect("the level is valid").setup;
    let (mut times, mut positions, mut solutions) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..boards {
        let game = Game::new(&setup, seed);
        let mut found = None;
        times.push(fastest(|| {
            found = Some(survey(&game, DEFAULT_BUDGET, Extent::FirstWin, &mut |_| {}));
        }));
        positions.extend(found.as_ref().map(|found| found.positions));
        solutions.extend(found.map(|found| found.solution));
    }
    print_times(&format!("solve {side}×{side}, {boards} boards"), times);
    print_row("  positions", positions, u32::to_string);
    let solved = solutions.iter().filter(|found| matches!(found, Solution::Solved(_))).count();
    let undecided = solutions.iter().filter(|found| **found == Solution::OutOfBudget).count();
    println!("  {solved} solved, {undecided} out of budget");
}

/// A search from a later position of a puzzle visits only a part of what this one does.
fn search_whole(level: &Level) -> Survey {
    survey(&Game::new(&level.setup, 0), DEFAULT_BUDGET, Extent::Everything, &mut |_| {})
}

fn hint_in_built_in_puzzles() {
    let open = |name| Level::open(name).expect("built-in levels are valid");
    let levels: Vec<Level> = names_in_series("puzzle").into_iter().map(open).collect();
    let time = |level: &Level| {
        let mut game = Game::new(&level.setup, 0);
        game.settle(&mut Silent);
        fastest(|| _ = black_box(hint(&game)))
    };
    print_times("first hint in a built-in puzzle", levels.iter().map(time).collect());
    print_figures(&levels);
}

fn make_puzzles(par: u32, count: u64) {
    let (mut times, mut levels) = (Vec::new(), Vec::new());
    for seed in 0..count {
        let mut level = None;
        times.push(fastest(|| level = Some(another_puzzle(par, seed))));
        levels.extend(level);
    }
    print_times(&format!("another puzzle, par {par}, {count} seeds"), times);
    print_figures(&levels);
}

fn print_figures(levels: &[Level]) {
    let surveys: Vec<Survey> = levels.iter().map(search_whole).collect();
    let figures = |figure: fn(&Survey) -> u32| surveys.iter().map(figure).collect();
    print_row("  positions", figures(|found| found.positions), u32::to_string);
    print_row("  shortest solutions", figures(|found| found.shortest_solutions), u32::to_string);
}

fn fastest(mut job: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        job();
        start.elapsed()
    };
    (0..RUNS).map(timed).min().unwrap_or_default()
}

fn print_times(label: &str, times: Vec<Duration>) {
    print_row(label, times, |time| format!("{:.2} ms", time.as_secs_f64() * 1e3));
}

fn print_row<T: Ord>(label: &str, mut values: Vec<T>, show: impl Fn(&T) -> String) {
    values.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| show(&values[(values.len() * percent).div_ceil(100) - 1]));
    println!("{label:<34}{median:>12}{high:>12}{most:>12}");
}
