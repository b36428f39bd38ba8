//! Ice, crates, steel and chains.

use blastfall::rules::MoveError;

use crate::{
    common::{cell, swap},
    scenes::{assert_board, assert_shot, assert_unaimed, fall, next_wave, scene, shoot},
    support::{cells, game, settle},
};

#[test]
fn a_clear_takes_one_layer_of_the_ice_beneath() {
    let before = "A~~ A~ o A o~ / o~~ o~ o o o / o~ o o o o";
    let wave = assert_shot(1, before, "0,2:0,3", ".~ . . . o~ / .~ . . . o / o~ o o o o");
    assert_eq!(wave.hits, cells("0,0 0,1 1,0 1,1"));
    assert_eq!(wave.points, 3 * 30 + 5 * 10 + 4 * 20);
}

#[test]
fn ice_with_nothing_cleared_above_it_stays() {
    assert_unaimed(1, ".~ $~ B*~ / A A A / o o o", ".~ $~ B*~ / . . . / . . .");
}

#[test]
fn a_gem_that_becomes_a_special_takes_a_layer_too() {
    assert_unaimed(0, "oooo / A A~~ A A / oooo", "oooo / . A-~ . . / oooo");
}

#[test]
fn ice_stays_put_while_tiles_pass_over_it() {
    let mut game = scene(0, "B~ o o o / o o o o / A A o~~ A");
    shoot(&mut game, "2,2:2,3");
    fall(&mut game);
    assert_board(&game, ".~ . . o / B o o o / o o o~ o");
}

#[test]
fn a_crate_loses_one_hit_to_a_blast() {
    assert_shot(1, "1 2 3 1 1 / A A o A o / ooooo", "1,2:1,3", ". 1 2 . 1 / ....o / ....o");
}

#[test]
fn with_no_blast_a_match_hits_the_crates_beside_it_but_not_at_its_corners() {
    assert_unaimed(0, "1 2 o 1 / A A A 1 / o o o o", ". 1 o 1 / . . . . / o o o o");
}

#[test]
fn a_cell_takes_one_hit_a_wave_however_much_reaches_it() {
    assert_unaimed(1, "A A^ A / 3 3 o~~ / B B- B", ". . . / 2 2 .~ / . . .");
}

#[test]
fn a_hit_lands_on_the_topmost_blocker_alone() {
    assert_unaimed(1, "1~ o&~ %~ / A A A / o o o", ".~ o~ .~ / . . . / . . .");
}

#[test]
fn only_a_special_breaks_steel() {
    assert_shot(1, "= = o o / A A o A / oooo", "1,2:1,3", "= = . . / .... / ....");
    assert_shot(0, "= o o o / A- = o = / oooo", "1,0:1,0", "= o o o / .... / oooo");
    assert_shot(0, "= o o = / o A* o o / oo=o", "1,1:1,1", ". . . = / ...o / ...o");
}

#[test]
fn a_block_casts_no_shadow() {
    assert_unaimed(2, "AAA / === / ooo / ooo", "... / === / ... / ooo");
}

#[test]
fn a_block_cannot_be_swapped() {
    let mut game = scene(0, "A A 1 A / o o o o / o o o B*");
    settle(&mut game);
    assert_eq!(game.check(swap("0,2:0,3")), Err(MoveError::NoTile(cell("0,2"))));
}

#[test]
fn a_chained_gem_cannot_be_swapped_but_matches_and_is_then_freed() {
    let mut game = scene(0, "o o A& o / A& A o A / o o o o");
    settle(&mut game);
    assert_eq!(game.check(swap("0,2:1,2")), Err(MoveError::Held(cell("0,2"))));
    shoot(&mut game, "1,2:1,3");
    assert_board(&game, "o o A& o / A . . o / o o o o");
}

#[test]
fn a_match_of_chained_gems_takes_two_waves() {
    let mut game = scene(0, "ooo / ooo / A& A& A&");
    assert_eq!(next_wave(&mut game).cleared, cells(""));
    assert_eq!(next_wave(&mut game).cleared, cells("2,0 2,1 2,2"));
}

#[test]
fn a_freed_gem_falls() {
    let mut game = scene(1, "B& o o / A A A / o o o");
    next_wave(&mut game);
    fall(&mut game);
    assert_board(&game, "... / ... / B..");
}

#[test]
fn a_board_whose_last_blocker_is_gone_equals_one_that_never_had_any() {
    let [once_iced, plain] = ["A~AA", "AAA"].map(|row| {
        let mut game = game(&format!(r#"rules: (refill: false), board: ["BCD", "CDB", "{row}"]"#));
        settle(&mut game);
        *game.board()
    });
    assert_eq!(once_iced, plain);
    assert_eq!(plain.tiles().len(), 3);
}
