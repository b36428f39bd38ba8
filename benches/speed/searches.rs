//! Hints, the solver and fresh puzzles, timed in this process as the window calls them.

use std::{hint::black_box, path::Path, time::Instant};

use blastfall::{
    level::{Level, Series},
    rules::{Game, Silent},
    search::{DEFAULT_BUDGET, PUZZLE_PARS, Solution, another_puzzle, hint, solve},
};

use crate::table::{Target, percentile, row};

/// Each job counts at its fastest run, which leaves out what else the machine was doing.
const RUNS: usize = 3;

fn milliseconds<T>(mut job: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        black_box(job());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(timed).fold(f64::INFINITY, f64::min)
}

fn with_rules(rules: &str) -> Level {
    Level::parse(&format!("(rules: ({rules}))"), Path::new("random")).expect("the level is valid")
}

fn opening(level: &Level, seed: u64) -> Game {
    let mut game = Game::new(&level.setup, seed);
    game.settle(&mut Silent);
    game
}

pub fn hints() {
    let built_in = |series: Series| {
        let open = |name| Level::open(name).expect("built-in levels are valid");
        Vec::from_iter(series.names().into_iter().map(open))
    };
    let extremes = [3, 8, 11, 16].into_iter().flat_map(|side| {
        let rules = ["", "kinds: 3", "kinds: 3, shape: Cluster, min_match: 5", "blast_radius: 0"];
        rules.into_iter().flat_map(move |rules| {
            [true, false].map(|refill| {
                with_rules(&format!(
                    "rows: {side}, cols: {side}, specials: true, refill: {refill}, {rules}"
                ))
            })
        })
    });
    for (place, levels) in [
        ("the campaign", built_in(Series::Campaign)),
        ("the puzzles", built_in(Series::Puzzles)),
        ("extreme rules up to 16×16", extremes.collect()),
    ] {
        let games = levels.iter().map(|level| opening(level, 0));
        let mut times: Vec<_> = games.map(|game| milliseconds(|| hint(&game))).collect();
        let detail = format!("median {:.2} ms", percentile(&mut times, 50));
        let work = format!("Slowest first hint in {place}");
        row(&work, percentile(&mut times, 100), " ms", Target::AtMost(50.0), &detail);
    }
}

pub fn solver() {
    let on_8x8 = [Target::AtMost(1.0), Target::AtMost(20.0)];
    for (side, boards, [usual, rare]) in [(8, 1000, on_8x8), (10, 100, [Target::None; 2])] {
        let level = with_rules(&format!("rows: {side}, cols: {side}, refill: false"));
        let (mut times, mut solved, mut undecided) = (Vec::new(), 0, 0);
        for game in (0..boards).map(|seed| opening(&level, seed)) {
            let mut found = Solution::OutOfBudget;
            times.push(milliseconds(|| found = solve(&game, DEFAULT_BUDGET)));
            solved += u32::from(matches!(found, Solution::Solved(_)));
            undecided += u32::from(found == Solution::OutOfBudget);
        }
        let work = format!("Solving a random {side}×{side} Blast puzzle");
        let detail = format!("{boards} boards: {solved} solvable, {undecided} undecided");
        row(&format!("{work}, median"), percentile(&mut times, 50), " ms", usual, &detail);
        let detail = format!("slowest {:.0} ms", percentile(&mut times, 100));
        row(&format!("{work}, 99th percentile"), percentile(&mut times, 99), " ms", rare, &detail);
    }
}

pub fn fresh_puzzles() {
    for par in [*PUZZLE_PARS.start(), *PUZZLE_PARS.end()] {
        let mut times =
            Vec::from_iter((0..10).map(|seed| milliseconds(|| another_puzzle(par, seed))));
        let detail = format!("slowest of 10: {:.0} ms", percentile(&mut times, 100));
        let work = format!("A fresh puzzle of par {par}, median");
        row(&work, percentile(&mut times, 50), " ms", Target::None, &detail);
    }
}
