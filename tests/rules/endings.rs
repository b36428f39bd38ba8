//! Goals, limits, and the order in which a turn weighs them.

use blastfall::rules::{Loss, MoveError, Outcome};

use crate::{
    common::{CENTRE_SHOT, swap},
    support::{game, turn},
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
