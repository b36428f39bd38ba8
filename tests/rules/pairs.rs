//! Two specials swapped together.

use blastfall::rules::{Game, Special};

use crate::{
    common::{level, swap},
    scenes::assert_shot,
    support::settle,
};

/// Swaps `pair` in the middle of a board with no blast radius.
#[track_caller]
fn assert_pair(pair: &str, after: &str) -> [Special; 2] {
    let before = format!(
        "A o o o o o o o
         o o o o o o o o
         o o o o o o o o
         o o o {pair} o o o
         o o o o o o o o
         o o o o o o A o
         B o o o o o o o"
    );
    assert_shot(0, &before, "3,3:3,4", after).volley.pair.unwrap()
}

#[test]
fn two_rockets_clear_a_cross_whichever_way_they_point() {
    let after = "A o o . . o o o
                 o o o . . o o o
                 o o o . . o o o
                 . . . . . . . .
                 o o o . . o o o
                 o o o . . o A o
                 B o o . . o o o";
    assert_eq!(assert_pair("A- B-", after), [Special::RowRocket; 2]);
    assert_eq!(assert_pair("A^ B-", after), [Special::RowRocket, Special::ColumnRocket]);
}

#[test]
fn a_rocket_and_a_bomb_clear_a_wider_cross() {
    let after = "A o . . . . o o
                 o o . . . . o o
                 . . . . . . . .
                 . . . . . . . .
                 . . . . . . . .
                 o o . . . . A o
                 B o . . . . o o";
    assert_eq!(assert_pair("A* B-", after), [Special::RowRocket, Special::Bomb]);
}

#[test]
fn two_bombs_reach_one_further() {
    let after = "A o o o o o o o
                 o . . . . . . o
                 o . . . . . . o
                 o . . . . . . o
                 o . . . . . . o
                 o . . . . . . o
                 B o o o o o o o";
    assert_eq!(assert_pair("A* B*", after), [Special::Bomb; 2]);
}

#[test]
fn a_prism_fires_a_rocket_from_every_gem_of_the_rockets_kind() {
    let after = ". . . . . . . .
                 o o o o o o o o
                 o o o o o o o o
                 . . . . . . . .
                 o o o o o o o o
                 . . . . . . . .
                 B o o o o o o o";
    assert_eq!(assert_pair("A- B@", after), [Special::RowRocket, Special::Prism]);
}

#[test]
fn a_prism_sets_off_a_bomb_at_every_gem_of_the_bombs_kind() {
    let after = ". . o o o o o o
                 . . o o o o o o
                 o o o . . . o o
                 o o o . . . o o
                 o o o . . . . .
                 o o o o o . . .
                 B o o o o . . .";
    assert_eq!(assert_pair("A* B@", after), [Special::Bomb, Special::Prism]);
}

#[test]
fn two_prisms_strike_every_cell() {
    assert_eq!(assert_pair("A@ B@", &"......../".repeat(7)), [Special::Prism; 2]);
    assert_shot(0, "$ = 3 / A@ B@| o / o~ o& %", "1,0:1,1", "$ . 2 / . .| . / . o .");
}

#[test]
fn every_pair_reaches_more_than_its_two_specials_fired_alone() {
    let marks = ["-", "^", "*", "@"];
    for (radius, second) in (0..=3).flat_map(|radius| [(radius, (7, 8)), (radius, (8, 7))]) {
        for (a, b) in marks.into_iter().flat_map(|a| marks.map(|b| (a, b))) {
            let mut board = vec!["?".repeat(16); 16];
            board[second.0].insert_str(second.1 + 1, b);
            board[7].insert_str(8, a);
            let level = level(&format!("(rules: (blast_radius: {radius}), board: {board:?})"));
            let mut game = Game::new(&level.setup, radius);
            settle(&mut game);
            let other = format!("{},{}", second.0, second.1);
            let area = |from, to| game.preview(swap(&format!("{from}:{to}"))).unwrap().area;
            let alone = area("7,7", "7,7") | area(&other, &other);
            assert!(area("7,7", &other).len() > alone.len(), "{level}");
        }
    }
}
