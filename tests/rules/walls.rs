//! Walls, and the shadows that they cast.

use blastfall::rules::MoveError;

use crate::{
    common::{cell, swap},
    scenes::{assert_shot, assert_unaimed, scene, scene_with},
    support::{cells, settle},
};

#[test]
fn a_wall_stops_a_swap() {
    let mut game = scene(0, "A A o| A / o o A o / B*| B- o o");
    settle(&mut game);
    for (a, b) in [("0,2", "0,3"), ("2,0", "2,1")] {
        assert_eq!(game.check(swap(&format!("{a}:{b}"))), Err(MoveError::Walled(cell(a), cell(b))));
    }
}

#[test]
fn a_wall_stops_a_match() {
    for (shape, board, matched) in [
        ("Line", "A A| A A A / B_ o o o o / B o o o o / B o o o o", "0,2 0,3 0,4"),
        ("Cluster", "A A_ o / o A o / o o o", ""),
        ("Cluster", "A A_ o / A A o / o o o", "0,0 0,1 1,0 1,1"),
    ] {
        let game = scene_with(&format!("shape: {shape}"), "", board);
        assert_eq!(game.board().matched(game.rules()), cells(matched), "{board}");
    }
}

#[test]
fn a_long_wall_shades_all_behind_it() {
    assert_unaimed(2, "A_ A_ A_ o_ o_ o_ / oooooo / oooooo", "._ ._ ._ ._ ._ o_ / oooooo / oooooo");
}

#[test]
fn a_blast_goes_round_the_end_of_a_wall() {
    assert_unaimed(1, "A_ A_ A_ o o / ooooo / ooooo", "._ ._ ._ . o / ooo.o / ooooo");
    assert_unaimed(2, "A_ A_ A_ o o / ooooo / ooooo", "._ ._ ._ . . / oo... / oo...");
}

#[test]
fn a_diagonal_step_needs_one_open_way_round_the_corner() {
    assert_unaimed(1, "A A A| o / oooo / oooo", ". . .| o / .... / oooo");
    assert_unaimed(1, "A A A_| o / oooo / oooo", ". . ._| o / ...o / oooo");
    assert_unaimed(1, "A A A o_ / o o o| o / oooo", ". . . ._ / . . .| o / oooo");
}

#[test]
fn a_rocket_stops_at_a_wall() {
    assert_shot(0, "ooooo / o| o A- o| o / ooooo", "1,2:1,2", "ooooo / o| . . .| o / ooooo");
}

#[test]
fn each_lane_of_a_wide_rocket_meets_walls_for_itself() {
    let before = "o o o| o / A-| o o o / o o o o";
    assert_shot(1, before, "1,0:1,0", ". . .| o / .| o o o / . . . .");
    assert_shot(1, "oooo / A-_ ooo / oooo", "1,0:1,0", ".... / ._ ... / oooo");
}

#[test]
fn a_wall_shades_a_bomb_and_not_a_prism() {
    assert_shot(1, "o o| A / o A*| o / o o| o", "1,1:1,1", ". .| A / . .| o / . .| o");
    assert_shot(1, "o o| A / o A@| o / o o| o", "1,1:1,1", "o o| . / o .| o / o o| o");
}

#[test]
fn a_wall_keeps_a_match_from_the_crate_beside_it() {
    assert_unaimed(0, "A A_ A| 1 / 1 1 o o / oooo", ". ._ .| 1 / . 1 o o / oooo");
}
