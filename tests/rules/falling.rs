//! Holes, whatever splits a column, and where refills come from.

use blastfall::rules::{Event, Outcome, Phase};

use crate::{
    common::{cell, swap},
    scenes::{
        assert_board, assert_shot, assert_unaimed, fall, next_wave, scene, scene_with, shoot,
    },
    support::{cells, settle, turn, waves},
};

#[test]
fn tiles_fall_through_holes_and_never_rest_in_one() {
    let mut game = scene(0, "B B* o / o # # / # # o / A A A / o # #");
    next_wave(&mut game);
    fall(&mut game);
    assert_board(&game, ". . . / B # # / # # o / o B* o / o # #");
}

#[test]
fn a_hole_parts_a_run_and_takes_no_swap() {
    let mut game = scene(0, "A A # A / o o o o / o o o o");
    assert_eq!(game.board().matched(game.rules()), cells(""));
    settle(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Stuck));
}

#[test]
fn blasts_and_rockets_pass_over_holes() {
    assert_unaimed(2, "AAA / ### / ooo / ooo", "... / ### / ... / ooo");
    assert_shot(0, "oooo / A- # # o / oooo", "1,0:1,0", "oooo / . # # . / oooo");
}

#[test]
fn whatever_is_fixed_splits_its_column() {
    let mut game = scene(0, "B o B o B / 3 = o& o_ o / o B o B o / o o o o o / A- o o o o");
    shoot(&mut game, "4,0:4,0");
    fall(&mut game);
    assert_board(&game, "B o B o . / 3 = o& o_ B / . . . . o / o B o B o / o o o o o");
}

#[test]
fn a_tile_does_not_drop_into_a_hole_above_something_fixed() {
    let mut game = scene(0, "B B o / # #_ o / = o o / A A A");
    next_wave(&mut game);
    fall(&mut game);
    assert_board(&game, "B B . / # #_ o / = . o / . o o");
}

#[test]
fn refills_grow_in_place_under_something_fixed_and_fall_in_elsewhere() {
    let board = "o o o o # o / 3 o& o_ # o o / o o o o o o / A- o o o o o";
    let mut game = scene_with("refill: true, blast_radius: 0", "", board);
    shoot(&mut game, "3,0:3,0");
    fall(&mut game);
    let mut events = Vec::new();
    game.step(&mut events);
    let spawned = cells("2,0 2,1 2,2 0,3 1,4 0,5");
    assert_eq!((events, game.phase()), (vec![Event::Spawned(spawned)], Phase::CascadeCheck));
    let inlets: Vec<_> = spawned.iter().map(|cell| game.board().inlet_above(cell)).collect();
    assert_eq!(inlets, [None, None, None, Some(0), Some(1), Some(0)]);
    assert_eq!(game.board().inlet_above(cell("3,3")), Some(0), "a hole is not in the way");
}

#[test]
fn a_relic_falls_through_a_hole_and_leaves_by_the_cell_beneath() {
    let mut game = scene(0, "$ o o o / # o o o / A A o A");
    let waves = waves(&turn(&mut game, swap("2,2:2,3")));
    assert_eq!((waves[0].delivered, waves[1].delivered), (cells(""), cells("2,0")));
    assert_board(&game, ". . . o / # o o o / . o o o");
}

#[test]
fn a_relic_leaves_by_the_lowest_cell_when_only_holes_lie_beneath() {
    let mut game = scene(0, "$ o o o / A A o A / # o o o");
    assert_eq!(waves(&turn(&mut game, swap("1,2:1,3")))[1].delivered, cells("1,0"));
}

#[test]
fn a_relic_waits_above_a_hole_while_the_cell_beneath_is_taken() {
    let mut game = scene(0, "$ o o o / A A o A / # o o o / B o o o");
    turn(&mut game, swap("1,2:1,3"));
    assert_board(&game, ". . . o / $ o o o / # o o o / B o o o");
}
