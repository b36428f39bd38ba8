//! The sixty puzzles that come with the game.

use std::collections::{HashMap, HashSet};

use blastfall::{
    level::{Level, Series, built_in_names},
    rules::{FullPosition, Game, Position, Wide},
    search::Part,
};

use crate::support::{after, assert_hints_are_shortest, assert_is_puzzle, is_solved, settled};

fn puzzles() -> Vec<Level> {
    Series::Puzzles.names().iter().map(|name| Level::open_reviewed(name).unwrap()).collect()
}

#[test]
fn they_are_listed_last_and_in_numeric_order() {
    let names = built_in_names();
    let numbered: Vec<String> = (1..=60).map(|number| format!("puzzle/{number}")).collect();
    assert_eq!(names[..2], ["blast", "classic"]);
    assert!(names.ends_with(&numbered));
}

#[test]
fn each_is_won_through_the_rules_in_its_par_and_no_fewer_moves() {
    for puzzle in puzzles() {
        let shortest_solutions = assert_is_puzzle(&puzzle);
        assert!(shortest_solutions <= 2, "{} has {shortest_solutions} solutions", puzzle.name);
    }
}

#[test]
fn par_rises_from_two_to_seven() {
    let mut pars: Vec<u32> = puzzles().iter().filter_map(|puzzle| puzzle.par).collect();
    pars.dedup();
    assert_eq!(pars, [2, 3, 4, 5, 6, 7]);
}

/// The exact chance that random moves win `game`.
fn luck(game: &Game, known: &mut HashMap<FullPosition<Wide>, f64>) -> f64 {
    if game.outcome().is_some() {
        return is_solved(game).into();
    }
    if let Some(&chance) = known.get(&FullPosition::of(game)) {
        return chance;
    }
    let moves = game.legal_moves();
    let sum: f64 = moves.iter().map(|choice| luck(&after(game, &[choice]), known)).sum();
    *known.entry(FullPosition::of(game)).or_insert(sum / f64::from(moves.len()))
}

#[test]
fn each_ten_are_less_often_won_by_luck_than_the_ten_before() {
    let chance = |puzzle: &Level| luck(&settled(&puzzle.setup, 0), &mut HashMap::new());
    let tens: Vec<f64> = puzzles().chunks(10).map(|ten| ten.iter().map(chance).sum()).collect();
    assert!(tens.is_sorted_by(|earlier, later| earlier > later), "{tens:?}");
}

#[test]
fn hints_win_each_in_the_fewest_moves() {
    puzzles().iter().for_each(assert_hints_are_shortest);
}

#[test]
fn each_has_its_own_name_and_any_tip_fits_a_line() {
    let mut names = HashSet::new();
    for Level { name, tip, .. } in puzzles() {
        assert!(tip.is_none_or(|tip| tip.chars().count() <= 60), "{name}");
        assert!(names.insert(name));
    }
}

#[test]
fn each_part_comes_first_alone_and_with_a_tip() {
    let mut met = HashSet::new();
    for puzzle in puzzles() {
        let families = Part::ALL.iter().filter_map(|part| part.taken_from(&puzzle.setup.board));
        let is_taught = families.count() <= 1 && puzzle.tip.is_some();
        for part in puzzle.parts() {
            let is_new = met.insert(part) && part != "hole";
            assert!(is_taught || !is_new, "{} springs a {part} on the player", puzzle.name);
        }
    }
    assert_eq!(met, HashSet::from(["hole", "wall", "crate", "rocket", "bomb", "prism"]));
}
