//! When the creeper grows, and what it takes.

use std::collections::BTreeSet;

use blastfall::rules::{Cell, Dice, Event, Game};

use crate::{
    common::{cell, swap},
    scenes::{assert_board, scene},
    support::{cells, settle, turn, waves},
};

fn taken(game: &mut Game, choice: &str) -> Vec<Cell> {
    let crept = |event| if let Event::Crept(cell) = event { Some(cell) } else { None };
    turn(game, swap(choice)).into_iter().filter_map(crept).collect()
}

#[test]
fn it_takes_one_neighbour_after_a_turn_that_spares_it() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut game = scene(0, "A A o A o o o / o o o o o % o / o o o o o o o");
        game.reseed(Dice::new(seed));
        let taken = taken(&mut game, "0,2:0,3");
        assert_eq!((taken.len(), game.board().tile(taken[0])), (1, None));
        seen.extend(taken);
    }
    assert_eq!(seen, cells("0,5 1,4 1,6 2,5").iter().collect());
}

#[test]
fn it_rests_after_a_turn_that_clears_any_of_it() {
    let mut game = scene(0, "A A o A o / % o o o o / o o o o %");
    assert_eq!(taken(&mut game, "0,2:0,3"), []);
    assert_board(&game, ". . . o o / . o o o o / o o o o %");
}

#[test]
fn a_cascade_that_clears_some_makes_it_rest_too() {
    let mut game = scene(0, "B . . . o / A@ B B % o / o o o o %");
    let events = turn(&mut game, swap("1,0:1,0"));
    assert_eq!(waves(&events)[1].hits, cells("1,3"));
    assert_board(&game, ". . . . o / . . . . o / o o o o %");
}

#[test]
fn it_waits_for_the_first_move() {
    let mut game = scene(0, "A A A o / o o o o / B* o o %");
    settle(&mut game);
    assert_board(&game, ". . . o / o o o o / B* o o %");
}

#[test]
fn it_takes_only_plain_loose_gems_on_its_side_of_a_wall() {
    for (above, left) in [("B*", "o&"), ("$", "!"), ("o_", "o|")] {
        let board = format!("A A o A o / o o o o {above} / o o o {left} %");
        assert_eq!(taken(&mut scene(0, &board), "0,2:0,3"), [], "{board}");
    }
    let mut game = scene(0, "A A o A o / o o o o B* / o o o o~ %");
    assert_eq!(taken(&mut game, "0,2:0,3"), [cell("2,3")]);
    assert_board(&game, ". . . o o / o o o o B* / o o o %~ %");
}
