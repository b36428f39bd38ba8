//! What each special clears, and what sets it off.

use blastfall::rules::{MoveError, Phase};

use crate::{
    common::{cell, swap},
    scenes::{assert_board, assert_shot, assert_unaimed, next_wave, scene, shoot},
    support::{cells, settle},
};

#[test]
fn a_rocket_clears_its_line_widened_by_the_blast() {
    let row = "ooooo / ooooo / ooA-oo / ooooo / ooooo";
    assert_shot(0, row, "2,2:2,2", "ooooo / ooooo / ..... / ooooo / ooooo");
    assert_shot(1, row, "2,2:2,2", "ooooo / ..... / ..... / ..... / ooooo");
    let column = "ooooo / ooooo / ooA^oo / ooooo / ooooo";
    assert_shot(1, column, "2,2:2,2", "o...o / o...o / o...o / o...o / o...o");
}

#[test]
fn a_bomb_reaches_one_further_than_the_blast() {
    let board = "ooooooo / ooooooo / oooA*ooo / ooooooo / ooooooo / ooooooo";
    assert_shot(0, board, "2,3:2,3", "ooooooo / oo...oo / oo...oo / oo...oo / ooooooo / ooooooo");
    assert_shot(1, board, "2,3:2,3", "o.....o / o.....o / o.....o / o.....o / o.....o / ooooooo");
}

#[test]
fn a_prism_clears_the_kind_it_is_swapped_with_or_else_its_own() {
    let board = "AoooB / oA@Boo / BoooA";
    assert_shot(1, board, "1,1:1,2", "Aooo. / o..oo / .oooA");
    assert_shot(1, board, "1,1:1,1", ".oooB / o.Boo / Booo.");
}

#[test]
fn a_prism_hit_by_another_special_clears_its_own_kind() {
    assert_shot(0, "BoooA / A-oooB@ / ooBoo", "1,0:1,0", ".oooA / ..... / oo.oo");
}

#[test]
fn a_matched_special_fires_with_or_without_a_move() {
    assert_shot(0, "oooo / A^AoA / oooo", "1,2:1,3", ".ooo / ...o / .ooo");
    assert_unaimed(0, "oooo / A^AAo / oooo", ".ooo / ...o / .ooo");
}

#[test]
fn a_first_waves_blast_lights_a_special() {
    let board = "AAoAoo / oB-oooo / oooooo / oooooo";
    assert_shot(1, board, "0,2:0,3", "...... / ...... / ...... / oooooo");
}

#[test]
fn a_cascades_blast_leaves_a_special_standing() {
    let mut game = scene(1, "..... / Bo^... / A@BBoo");
    shoot(&mut game, "2,0:2,0");
    let cascade = next_wave(&mut game);
    assert!(cascade.number == 2 && cascade.area.contains(cell("1,1")));
    assert_board(&game, "..... / .o^... / ....o");
}

#[test]
fn specials_set_each_other_off_within_one_wave() {
    let board = "A-ooB^o / ooooo / ooooo / oooo-o / ooooo";
    let wave = assert_shot(0, board, "0,0:0,0", "..... / ooo.o / ooo.o / ..... / ooo.o");
    assert_eq!(wave.volley.fired.cells(), cells("0,0 0,3 3,3"));
    assert_eq!(wave.points, 13 * 10 + 3 * 50);
}

#[test]
fn a_special_swapped_out_of_the_blast_does_not_fire() {
    assert_shot(0, "ooAo / AAB*o / oooo", "0,2:1,2", "ooB*o / ...o / oooo");
}

#[test]
fn firing_costs_a_move_and_keeps_a_board_alive() {
    let mut game = scene(0, "ooo / oA-o / ooo");
    settle(&mut game);
    assert_eq!(game.phase(), Phase::Idle);
    assert_eq!(game.legal_moves().iter().collect::<Vec<_>>(), [swap("1,1:1,1")]);
    assert_eq!(game.play(swap("0,0:0,0")), Err(MoveError::NoSpecial(cell("0,0"))));
    assert_eq!(game.play(swap("1,1:1,2")), Err(MoveError::NoMatch));
    shoot(&mut game, "1,1:1,1");
    assert_eq!(game.tally().moves, 1);
}

#[test]
fn a_prism_breaks_the_chain_of_a_gem_that_it_picks() {
    assert_shot(0, "B&ooB / oA@Bo / oooo", "1,1:1,2", "Boo. / o..o / oooo");
}

#[test]
fn a_prism_cannot_be_swapped_with_a_chained_gem_or_a_relic() {
    let mut game = scene(0, "o$o / oA@B& / ooo");
    settle(&mut game);
    assert_eq!(game.check(swap("1,1:1,2")), Err(MoveError::Held(cell("1,2"))));
    assert_eq!(game.check(swap("0,1:1,1")), Err(MoveError::NoMatch));
}

#[test]
fn a_chained_special_waits_to_be_freed() {
    let mut game = scene(0, "BooB / A-oB@&o / oooo");
    settle(&mut game);
    assert_eq!(game.check(swap("1,2:1,2")), Err(MoveError::Held(cell("1,2"))));
    shoot(&mut game, "1,0:1,0");
    assert_board(&game, "BooB / ..B@. / oooo");
}
