//! Single waves, on boards written as text.

use std::assert_matches;

use blastfall::rules::{Event, MAX_WAVES, Move, MoveError, Phase, Shuffle, Size};

use crate::{
    common::{CENTRE_SHOT, swap},
    support::{cells, drawn, game, settle, turn, waves},
};

#[test]
fn a_match_clears_the_tiles_round_it() {
    let wave = waves(&turn(&mut game(CENTRE_SHOT), swap("1,3:2,3")))[0];
    assert_eq!(wave.matched, cells("2,1 2,2 2,3"));
    assert_eq!(
        wave.cleared,
        cells("1,0 1,1 1,2 1,3 1,4  2,0 2,1 2,2 2,3 2,4  3,0 3,1 3,2 3,3 3,4")
    );
}

#[test]
fn a_corner_matches_only_as_a_cluster_and_then_in_every_orientation() {
    let rows = ["AADEFB", "AEFBCD", "FBCDEF", "CDEFBC", "EFBEDE", "BCDEFB"].map(String::from);
    let mirrored = rows.clone().map(|row| row.chars().rev().collect::<String>());
    for mut rows in [rows, mirrored] {
        for _ in 0..2 {
            assert_eq!(waves(&settle(&mut game(&format!("board: {rows:?}")))), []);
            let wave =
                waves(&settle(&mut game(&format!("rules: (shape: Cluster), board: {rows:?}"))))[0];
            assert_eq!((wave.matched.len(), wave.cleared.len()), (3, 8));
            rows.reverse();
        }
    }
}

#[test]
fn the_whole_of_a_t_matches() {
    let board = r#"board: ["BAAAFB", "DEABCD", "FBADEF", "CDEFBC", "EFBCDE", "BCDEFB"]"#;
    let wave = waves(&settle(&mut game(board)))[0];
    assert_eq!(wave.matched, cells("0,1 0,2 0,3 1,2 2,2"));
    assert_eq!(wave.cleared.len(), 16);
}

#[test]
fn eight_vertical_runs_clear_the_board_in_one_wave() {
    let keys = format!("rules: (kinds: 8, blast_radius: 0), board: {:?}", ["ABCDEFGH"; 8]);
    let wave = waves(&settle(&mut game(&keys)))[0];
    assert_eq!((wave.matched.len(), wave.cleared.len()), (64, 64));
}

#[test]
fn a_run_does_not_continue_into_the_next_column() {
    let rows = ["BAC", "CDB", "DBC", "BCD", "CDB", "DBC", "ACD", "ADB"];
    assert_eq!(waves(&settle(&mut game(&format!("board: {rows:?}")))), []);
}

#[test]
fn empty_cells_never_match_and_cannot_be_swapped() {
    let mut game = game(r#"rules: (refill: false), board: ["....", "..B.", "AABA"]"#);
    assert_eq!(waves(&settle(&mut game)), []);
    assert_matches!(game.play(swap("1,3:2,3")), Err(MoveError::NoTile(_)));
}

#[test]
fn tiles_fall_straight_down_in_order() {
    let mut game =
        game(r#"rules: (refill: false, blast_radius: 0), board: ["BCDE", "CDEF", "AAAB", "DEFC"]"#);
    settle(&mut game);
    assert_eq!(drawn(&game), "...E/BCDF/CDEB/DEFC");
}

#[test]
fn a_swap_with_no_match_slides_back_and_costs_nothing() {
    let mut game = game(&format!("moves: 5, {CENTRE_SHOT}"));
    settle(&mut game);
    let before = drawn(&game);
    assert_eq!(game.play(swap("0,0:0,1")), Err(MoveError::NoMatch));
    game.attempt(swap("0,0:0,1")).unwrap();
    assert_matches!(settle(&mut game)[..], [Event::SlidBack(_)]);
    assert_eq!((drawn(&game), game.moves_left(), game.phase()), (before, Some(5), Phase::Idle));
}

#[test]
fn cells_that_share_no_edge_make_no_move() {
    let size = Size { rows: 16, cols: 16 };
    for (a, b) in size.cells().flat_map(|a| size.cells().map(move |b| (a, b))) {
        let steps = a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        let refusal = (steps > 1).then_some(MoveError::NotNeighbours(a, b));
        assert_eq!(Move::between(a, b).err(), refusal);
    }
}

#[test]
fn crossing_lines_score_for_each_of_their_gems_once() {
    for rows in [r#""A..", "A..", "AAA""#, r#""AAA", "BAC", "CAB""#, r#"".A.", "AAA", "BAC""#] {
        let keys = format!("rules: (refill: false, blast_radius: 0), board: [{rows}]");
        let wave = waves(&settle(&mut game(&keys)))[0];
        assert_eq!((wave.matched.len(), wave.points), (5, 150), "{rows}");
    }
}

#[test]
fn only_a_settled_board_takes_a_move() {
    let mut game = game(CENTRE_SHOT);
    settle(&mut game);
    game.play(swap("1,3:2,3")).unwrap();
    while game.phase() != Phase::Idle {
        assert_eq!(game.attempt(swap("4,0:5,0")), Err(MoveError::Busy));
        game.step(&mut Vec::new());
    }
}

#[test]
fn the_score_rises_with_the_match_and_with_the_wave() {
    let points = |rows: &str| -> Vec<u64> {
        let keys = format!("rules: (refill: false, blast_radius: 0), board: [{rows}]");
        waves(&settle(&mut game(&keys))).iter().map(|wave| wave.points).collect()
    };
    assert_eq!(points(r#"".....", ".....", "AAABC""#), [90]);
    assert_eq!(points(r#"".....", ".....", "AAAAC""#), [120]);
    assert_eq!(points(r#"".....", "..B..", "AAABB""#), [90, 180]);
}

#[test]
fn the_preview_is_the_first_wave_and_changes_nothing() {
    let mut game = game(CENTRE_SHOT);
    settle(&mut game);
    assert_eq!(game.preview(swap("0,0:0,1")), None);
    let preview = game.preview(swap("1,3:2,3"));
    assert_eq!(preview, Some(waves(&turn(&mut game, swap("1,3:2,3")))[0]));
}

#[test]
fn an_endless_cascade_is_cut_short_and_leaves_a_playable_board() {
    let mut game = game("rules: (rows: 16, cols: 16, kinds: 3, blast_radius: 3, shape: Cluster)");
    settle(&mut game);
    let choice = game.legal_moves().iter().next().unwrap();
    let events = turn(&mut game, choice);
    assert_eq!(waves(&events).len() as u32, MAX_WAVES);
    assert_eq!(events.last(), Some(&Event::Shuffled(Shuffle::EndlessCascade)));
    assert!(game.board().matched(game.rules()).is_empty() && !game.legal_moves().is_empty());
}
