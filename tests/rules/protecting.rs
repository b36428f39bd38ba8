//! Fragile tiles, and the goal that guards them.

use blastfall::rules::{Event, Loss, Outcome, Phase, Progress, Shuffle};

use crate::{
    common::swap,
    scenes::{assert_board, assert_shot, next_wave, scene, scene_with, shoot},
    support::{cells, settle, turn},
};

/// `0,2:0,3` breaks both fragile tiles. Firing the Prism is safe.
const TWO_AT_RISK: &str = "A A o A o o / ! ! o o o o / o o o o o B@";

#[test]
fn a_first_wave_breaks_the_fragile_tiles_that_it_reaches_for_no_points() {
    let wave = assert_shot(1, "AAoA / !ooo / !ooo", "0,2:0,3", ".... / .... / !ooo");
    assert_eq!((wave.broken, wave.points), (cells("1,0"), 3 * 30 + 4 * 10));
    assert_eq!(
        assert_shot(0, "A-o! / ooo / ooo", "0,0:0,0", "... / ooo / ooo").broken,
        cells("0,2")
    );
}

#[test]
fn a_cascade_breaks_none_even_with_a_special() {
    let mut game = scene(1, "...... / B!.... / A@BB-oo!");
    shoot(&mut game, "2,0:2,0");
    let cascade = next_wave(&mut game);
    assert_eq!((cascade.broken, cascade.shielded), (cells(""), cells("1,1 2,5")));
    assert_board(&game, "...... / .!.... / .....!");
}

#[test]
fn fragile_tiles_never_match() {
    let game = scene(1, "!!! / ooo / ooo");
    assert_eq!(game.board().matched(game.rules()), cells(""));
}

#[test]
fn the_level_is_lost_when_more_break_than_it_allows() {
    for (allowed, progress, outcome) in [
        (1, Progress::Broken, Some(Outcome::Lost(Loss::Breakage))),
        (2, Progress::Holding(0), None),
    ] {
        let mut game = scene_with("", &format!("goals: [Protect({allowed})]"), TWO_AT_RISK);
        turn(&mut game, swap("0,2:0,3"));
        assert_eq!((game.progress(game.goals()[0]), game.outcome()), (progress, outcome));
    }
}

#[test]
fn breakage_loses_even_on_the_move_that_meets_the_other_goals() {
    let mut game = scene_with("", "moves: 1, goals: [Score(1), Protect(0)]", TWO_AT_RISK);
    turn(&mut game, swap("0,2:0,3"));
    assert_eq!(game.outcome(), Some(Outcome::Lost(Loss::Breakage)));
}

#[test]
fn protecting_alone_is_won_by_lasting_to_the_limit() {
    for (moves, outcome) in [(1, Some(Outcome::Won)), (2, None)] {
        let keys = format!("moves: {moves}, goals: [Protect(0)]");
        let mut game = scene_with("", &keys, "! o o / o o o / A@ o B@");
        turn(&mut game, swap("2,2:2,2"));
        assert_eq!(game.outcome(), outcome);
    }
}

const ONLY_A_LOSING_MOVE: &str = "AAoAoo / !ooooo / oooooo / oooooo / oooooo";

#[test]
fn when_every_move_would_lose_the_board_is_reshuffled_free() {
    let mut game = scene_with("refill: true", "moves: 9, goals: [Protect(0)]", ONLY_A_LOSING_MOVE);
    assert_eq!(settle(&mut game), [Event::Shuffled(Shuffle::NoSafeMove)]);
    assert_eq!((game.moves_left(), game.board().fragile()), (Some(9), cells("1,0")));
    assert!(
        game.legal_moves().iter().any(|choice| game.preview(choice).unwrap().broken.is_empty())
    );
}

#[test]
fn a_move_that_breaks_no_more_than_is_allowed_needs_no_reshuffle() {
    for keys in ["moves: 9, goals: [Protect(1)]", ""] {
        let mut game = scene_with("refill: true", keys, ONLY_A_LOSING_MOVE);
        assert_eq!((settle(&mut game), game.phase()), (vec![], Phase::Idle));
    }
}

#[test]
fn with_no_refill_or_no_safe_arrangement_it_is_stuck_instead() {
    for (rules, board) in [("", ONLY_A_LOSING_MOVE), ("refill: true", "AAo / o!A / ooo")] {
        let mut game = scene_with(rules, "moves: 9, goals: [Protect(0)]", board);
        settle(&mut game);
        assert_eq!(game.outcome(), Some(Outcome::Stuck));
    }
}
