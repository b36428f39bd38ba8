//! The solver against a plain search, and its budget.

use std::assert_matches;

use blastfall::{
    rules::{Dice, Game},
    search::{DEFAULT_BUDGET, Extent, Headway, Solution, solve, survey},
};

use crate::{
    common::{level, swap},
    support::{Shortest, after, is_solved, plain_search, settled},
};

fn game(keys: &str, seed: u64) -> Game {
    settled(&level(&format!("({keys})")).setup, seed)
}

/// Checks the solver on `game`, and says whether it can be solved.
fn assert_agrees(game: &Game, context: &str) -> bool {
    let whole = survey(game, DEFAULT_BUDGET, Extent::Everything, &mut |_| {});
    assert_eq!(solve(game, DEFAULT_BUDGET), whole.solution, "{context}");
    let found = match whole.solution {
        Solution::Solved(moves) => {
            assert!(is_solved(&after(game, &moves)), "{context}");
            Some(Shortest { moves: moves.len(), solutions: whole.shortest_solutions as usize })
        }
        Solution::Unsolvable => None,
        other => panic!("{context}: {other:?}"),
    };
    assert_eq!(found, plain_search(game), "{context}");
    found.is_some()
}

#[test]
fn it_agrees_with_a_plain_search_on_plain_boards() {
    for rules in [
        "rows: 5, cols: 5, kinds: 4",
        "rows: 6, cols: 6",
        "rows: 3, cols: 8, kinds: 4",
        "rows: 3, cols: 10, kinds: 4",
        "rows: 12, cols: 3, kinds: 5",
        "rows: 4, cols: 3, kinds: 3, blast_radius: 0",
        "rows: 4, cols: 9, kinds: 5, blast_radius: 2",
        "rows: 3, cols: 13, kinds: 5, blast_radius: 3",
        "rows: 5, cols: 5, kinds: 5, shape: Cluster",
        "rows: 5, cols: 5, kinds: 3, min_match: 4",
    ] {
        let keys = format!("rules: ({rules}, refill: false)");
        let agrees = |&seed: &u64| assert_agrees(&game(&keys, seed), &format!("{keys} {seed}"));
        let solvable = (0..150).filter(agrees).count();
        assert!((1..150).contains(&solvable), "{keys}: {solvable} solvable");
    }
}

#[test]
fn it_agrees_with_a_plain_search_for_every_part_and_goal() {
    let cases = [
        ("# ?| ?_", "goals: [ClearBoard]"),
        ("1 2 =", "goals: [ClearBoard]"),
        ("1 2 3", "goals: [Clear(Crate)], moves: 3"),
        ("?- ?^ ?* ?@ = 3", "goals: [ClearBoard, Clear(Steel)], moves: 2"),
        ("?~ ?& ?&~", "goals: [Clear(Ice), Clear(Chain)]"),
        ("%", "goals: [Clear(Creeper)]"),
        ("% #", ""),
        ("$", "goals: [Relics]"),
        ("!", "goals: [Protect(1), Collect(A, 5)]"),
        ("!", "goals: [Protect(1)], moves: 3"),
        ("? 1", "goals: [Score(550)]"),
        ("?", "goals: [Collect(A, 6), Collect(B, 6)]"),
    ];
    for (parts, goals) in cases {
        let parts: Vec<&str> = parts.split(' ').collect();
        let agrees = |&seed: &u64| {
            let mut dice = Dice::new(seed);
            let mut cell =
                |_| *parts.get(dice.below(parts.len() as u32 * 8) as usize).unwrap_or(&"?");
            let rows: Vec<String> = (0..5).map(|_| (0..5).map(&mut cell).collect()).collect();
            let specials = seed % 3 == 0;
            let keys = format!(
                "rules: (kinds: 4, refill: false, specials: {specials}), board: {rows:?}, {goals}"
            );
            assert_agrees(&game(&keys, seed), &format!("{keys} {seed}"))
        };
        let solvable = (0..120).filter(agrees).count();
        assert!((1..120).contains(&solvable), "{goals}: {solvable} solvable");
    }
}

#[test]
fn it_solves_from_the_middle_of_a_game_within_the_moves_left() {
    for seed in 0..100 {
        let start = game("rules: (kinds: 5, refill: false), moves: 3, goals: [ClearBoard]", seed);
        for choice in start.legal_moves().iter() {
            assert_agrees(&after(&start, &[choice]), &format!("seed {seed} after {choice}"));
        }
    }
}

#[test]
fn a_small_budget_gives_the_right_answer_or_none() {
    let mut ran_out = 0;
    for seed in 0..30 {
        let game = game("rules: (rows: 7, cols: 7, refill: false)", seed);
        let truth = solve(&game, DEFAULT_BUDGET);
        for budget in [0, 1, 10, 100, 1000] {
            let found = survey(&game, budget, Extent::FirstWin, &mut |_| {});
            assert!(found.positions <= budget);
            assert!(found.solution == truth || found.solution == Solution::OutOfBudget);
            ran_out += u32::from(found.solution == Solution::OutOfBudget);
        }
    }
    assert!(ran_out > 0);
}

#[test]
fn a_long_search_reports_headway_and_ends_alike_on_any_number_of_threads() {
    let game = game("rules: (rows: 10, cols: 10, refill: false)", 53);
    let search_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut reports = Vec::new();
        let mut watch = |headway: Headway| reports.push(headway.positions);
        let found = pool.install(|| survey(&game, DEFAULT_BUDGET, Extent::FirstWin, &mut watch));
        assert!(reports.len() > 1 && reports.is_sorted(), "{reports:?}");
        found
    };
    let found = search_on(1);
    assert_matches!(&found.solution, Solution::Solved(moves) if is_solved(&after(&game, moves)));
    assert_eq!(found, search_on(3));
}

#[test]
fn a_special_is_fired_by_naming_its_cell_twice() {
    let game = game(r#"rules: (refill: false), board: ["...", "...", "AB-C"]"#, 0);
    assert_eq!(solve(&game, 1), Solution::Solved(vec![swap("2,1:2,1")]));
}

#[test]
fn a_level_that_is_won_by_waiting_needs_no_move() {
    let board = r#"board: ["!???", "????", "????", "????"]"#;
    let keys = format!("rules: (refill: false), {board}, seconds: 9, goals: [Protect(1)]");
    assert_eq!(solve(&game(&keys, 0), 1), Solution::Solved(Vec::new()));
}

#[test]
fn a_game_that_refills_is_not_searched() {
    assert_eq!(solve(&game("", 0), DEFAULT_BUDGET), Solution::Refills);
}
