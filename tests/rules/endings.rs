//! Goals, limits, and the order in which a turn weighs them.

use std::{assert_matches, time::Duration};

use blastfall::rules::{Event, Loss, MoveError, Outcome};

use crate::{
    common::{CENTRE_SHOT, swap},
    scenes::{scene_with, shoot},
    support::{game, settle, turn},
};

fn after_one_shot(keys: &str) -> Option<Outcome> {
    let mut game = game(&format!("{keys}, {CENTRE_SHOT}"));
    turn(&mut game, swap("1,3:2,3"));
    game.outcome()
}

#[test]
fn a_game_without_goals_is_neither_won_nor_lost() {
    assert_eq!(after_one_shot("moves: 2"), None);
    assert_eq!(after_one_shot("moves: 1"), Some(Outcome::Finished));
}

#[test]
fn a_win_on_the_last_move_beats_the_limit() {
    assert_eq!(after_one_shot("moves: 1, goals: [Score(210)]"), Some(Outcome::Won));
}

#[test]
fn every_goal_must_be_met() {
    let outcome = after_one_shot("moves: 1, goals: [Score(10), Score(9000000)]");
    assert_eq!(outcome, Some(Outcome::Lost(Loss::OutOfMoves)));
}

#[test]
fn an_emptied_board_wins_before_it_counts_as_dead() {
    let mut game =
        game(r#"rules: (refill: false), goals: [ClearBoard], board: ["...", "BCA", "AAB"]"#);
    turn(&mut game, swap("1,2:2,2"));
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.play(swap("1,2:2,2")), Err(MoveError::GameOver));
}

#[test]
fn time_runs_out_on_a_settled_board() {
    for (goals, outcome) in
        [("Score(9000)", Outcome::Lost(Loss::OutOfTime)), ("", Outcome::Finished)]
    {
        let mut game = game(&format!("seconds: 10, goals: [{goals}], {CENTRE_SHOT}"));
        settle(&mut game);
        game.set_clock(Duration::from_millis(9_999));
        assert_eq!((game.outcome(), game.time_left()), (None, Some(Duration::from_millis(1))));
        game.set_clock(Duration::from_secs(10));
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn a_turn_under_way_when_time_runs_out_still_counts() {
    for (target, outcome) in [(90, Outcome::Won), (91, Outcome::Lost(Loss::OutOfTime))] {
        let keys = format!("seconds: 10, goals: [Score({target})]");
        let mut game = scene_with("blast_radius: 0", &keys, "AAoA / oooo / oooo");
        shoot(&mut game, "0,2:0,3");
        game.set_clock(Duration::from_secs(11));
        assert_eq!(game.outcome(), None);
        settle(&mut game);
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_limit_comes_before_a_dead_board() {
    for (moves, outcome) in [(1, Outcome::Lost(Loss::OutOfMoves)), (2, Outcome::Stuck)] {
        let keys = format!("moves: {moves}, goals: [Score(999)]");
        let mut game = scene_with("blast_radius: 0", &keys, "AAoA / oooo / oooo");
        turn(&mut game, swap("0,2:0,3"));
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_creeper_grows_before_the_goals_are_weighed() {
    let keys = "moves: 1, goals: [ClearBoard]";
    let mut game = scene_with("blast_radius: 0", keys, ".... / .... / AAoA / ===%");
    let events = turn(&mut game, swap("2,2:2,3"));
    assert_matches!(events.last(), Some(Event::Crept(_)));
    assert_eq!(game.outcome(), Some(Outcome::Won));
}
