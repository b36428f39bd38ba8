//! Which match makes which special, and where it appears.

use crate::scenes::{assert_board, assert_shot, assert_unaimed, scene_with, shoot};

#[test]
fn a_line_of_four_makes_a_rocket_along_it_at_the_swapped_cell() {
    assert_shot(0, "ooAoo / AAoAo / ooooo", "0,2:1,2", "ooooo / ..A-.o / ooooo");
    assert_shot(0, "oAo / oAo / Aoo / oAo", "2,0:2,1", "o.o / o.o / oA^o / o.o");
}

#[test]
fn crossing_runs_make_a_bomb() {
    assert_shot(0, "Aooo / Aooo / oAAo / Aooo", "2,0:3,0", ".ooo / .ooo / A*..o / oooo");
    assert_shot(0, "oAo / AoA / oAo / oAo", "0,1:1,1", "ooo / .A*. / o.o / o.o");
}

#[test]
fn a_line_of_five_makes_a_prism() {
    assert_shot(0, "ooAoo / AAoAA / ooooo", "0,2:1,2", "ooooo / ..A@.. / ooooo");
}

#[test]
fn a_prism_outranks_a_bomb_and_a_bomb_a_rocket() {
    assert_shot(0, "ooAoo / ooAoo / AAoAA / ooAoo", "2,2:3,2", "oo.oo / oo.oo / ..A@.. / ooooo");
    assert_shot(0, "ooAo / ooAo / AAoA / ooAo", "2,2:3,2", "oo.o / oo.o / ..A*. / oooo");
}

#[test]
fn the_lengths_follow_the_least_match() {
    for (row, left) in [("AAoAoo", "....oo"), ("AAoAAo", "..A-..o"), ("AAoAAA", "..A@...")] {
        let rules = "specials: true, blast_radius: 0, min_match: 4";
        let mut game = scene_with(rules, "", &format!("ooAooo / {row} / oooooo"));
        shoot(&mut game, "0,2:1,2");
        assert_board(&game, &format!("oooooo / {left} / oooooo"));
    }
}

#[test]
fn the_base_rules_make_none() {
    let mut game = scene_with("blast_radius: 0", "", "ooAoo / AAoAA / ooooo");
    shoot(&mut game, "0,2:1,2");
    assert_board(&game, "ooooo / ..... / ooooo");
}

#[test]
fn each_end_of_a_swap_can_make_one() {
    assert_shot(0, "BBAB / AABA / oooo", "0,2:1,2", "..B-. / ..A-. / oooo");
}

#[test]
fn runs_that_only_lie_side_by_side_make_none() {
    assert_unaimed(0, "AAAo / oAAA / oooo", "...o / o... / oooo");
}

#[test]
fn with_no_swap_it_appears_in_the_middle_of_the_line_or_at_the_crossing() {
    assert_unaimed(0, "ooooo / AAAAo / ooooo", "ooooo / .A-..o / ooooo");
    assert_unaimed(0, "ooooo / AAAAA / ooooo", "ooooo / ..A@.. / ooooo");
    assert_unaimed(0, "AAA / ooA / ooA", "..A* / oo. / oo.");
}

#[test]
fn it_never_appears_under_a_chain() {
    assert_unaimed(0, "oooo / AA&AA / oooo", "oooo / .AA-. / oooo");
}

#[test]
fn it_survives_the_blast_of_its_own_match() {
    assert_shot(1, "ooAooo / AAoAoo / oooooo", "0,2:1,2", ".....o / ..A-..o / .....o");
}

#[test]
fn it_survives_a_special_that_fires_in_the_same_wave() {
    assert_shot(0, "ooAooo / A-AoAoo / oooooo", "0,2:1,2", "oooooo / ..A-... / oooooo");
}
