//! Each goal but protecting, and the points for playing toward them.

use std::time::Duration;

use blastfall::rules::{Event, Game, Outcome, Progress};

use crate::{
    common::swap,
    scenes::{assert_board, assert_shot, scene_with, shoot},
    support::{settle, turn, waves},
};

/// Plays `0,2:0,3`, and gives the first goal's progress before and after.
fn progress(radius: u8, goal: &str, board: &str) -> ([Progress; 2], bool) {
    let mut game =
        scene_with(&format!("blast_radius: {radius}"), &format!("goals: [{goal}]"), board);
    let before = game.progress(game.goals()[0]);
    turn(&mut game, swap("0,2:0,3"));
    ([before, game.progress(game.goals()[0])], game.outcome() == Some(Outcome::Won))
}

fn met(from: u64) -> ([Progress; 2], bool) {
    ([Progress::ToGo(from), Progress::Met], true)
}

fn short(from: u64, to: u64) -> ([Progress; 2], bool) {
    ([Progress::ToGo(from), Progress::ToGo(to)], false)
}

#[test]
fn a_score_is_met_on_the_point() {
    assert_eq!(progress(0, "Score(90)", "AAoA / oooo / oooo"), met(90));
    assert_eq!(progress(0, "Score(91)", "AAoA / oooo / oooo"), short(91, 1));
}

#[test]
fn matched_and_blasted_gems_are_both_collected() {
    let board = "AAoA / BoBo / oBoo";
    assert_eq!(progress(1, "Collect(A, 3)", board), met(3));
    assert_eq!(progress(1, "Collect(B, 3)", board), short(3, 1));
}

#[test]
fn a_gem_that_only_loses_its_chain_is_not_collected() {
    assert_eq!(progress(0, "Collect(A, 3)", "A&AoA / oooo / oooo"), short(3, 1));
}

#[test]
fn clearing_a_blocker_counts_every_hit_that_it_needs() {
    assert_eq!(progress(1, "Clear(Ice)", "A~~AoA / o~ooo / oooo"), short(3, 1));
    assert_eq!(progress(1, "Clear(Crate)", "AAoA / 13oo / oooo"), short(4, 2));
    assert_eq!(progress(1, "Clear(Steel)", "AAoA / =ooo / oooo"), short(1, 1));
    assert_eq!(progress(1, "Clear(Ice)", "A~AoA / o~ooo / ooo3"), met(2));
    assert_eq!(progress(1, "Clear(Crate)", "AAoA / 11oo / oooo"), met(2));
    assert_eq!(progress(1, "Clear(Steel)", "A^AoA / oooo / =ooo"), met(1));
    assert_eq!(progress(1, "Clear(Chain)", "A&AoA / oo&oo / oooo"), met(2));
    assert_eq!(progress(1, "Clear(Creeper)", "AAoA / %%oo / oooo"), met(2));
}

#[test]
fn every_relic_must_reach_the_bottom() {
    assert_eq!(progress(2, "Relics", "AAoAoo / $ooooo / oooooo"), met(1));
    assert_eq!(progress(2, "Relics", "AAoAoo / $oooo$ / oooooo"), short(2, 1));
}

#[test]
fn nothing_harms_a_relic() {
    assert_shot(1, "$ o $ / o A* o / o o o", "1,1:1,1", "$ . $ / ... / ...");
}

#[test]
fn a_relic_can_be_swapped_for_a_match_and_so_reach_the_bottom() {
    let wave = assert_shot(0, "ooo / AA$ / ooA", "1,2:2,2", "ooo / ... / oo.");
    assert_eq!((wave.delivered.len(), wave.points), (1, 3 * 30 + 200));
}

#[test]
fn an_empty_board_is_one_with_no_gem() {
    assert_eq!(progress(1, "ClearBoard", "AAoA / oooo / ===="), met(8));
    assert_eq!(progress(1, "ClearBoard", "AAoA / oooo / o==="), short(9, 1));
}

fn aim_bonus(goals: &str, board: &str) -> u64 {
    let mut game = scene_with("", &format!("goals: [{goals}]"), board);
    let events = turn(&mut game, swap("0,2:0,3"));
    let bonus = game.tally().score - waves(&events).iter().map(|wave| wave.points).sum::<u64>();
    assert_eq!(events.contains(&Event::WellAimed(bonus)), bonus > 0);
    bonus
}

#[test]
fn a_first_wave_that_strikes_six_wanted_pieces_earns_a_bonus() {
    let board = "A~ A~ o A / o~ o~ o o / oooo";
    assert_eq!(aim_bonus("Clear(Ice)", board), 0);
    assert_eq!(aim_bonus("Clear(Ice), Collect(A, 9)", board), 7 * 50);
    assert_eq!(aim_bonus("Clear(Ice), Collect(A, 2)", board), 6 * 50);
    assert_eq!(aim_bonus("Clear(Ice), Collect(A, 1)", board), 0);
}

#[test]
fn a_wave_that_no_move_aimed_earns_no_bonus() {
    let mut game = scene_with("", "goals: [Clear(Ice)]", "A~A~A~ / o~o~o~ / ooo");
    let events = settle(&mut game);
    assert_eq!(game.tally().score, waves(&events)[0].points);
    assert_board(&game, "... / ... / ooo");
}

fn finale_points(keys: &str, seconds_played: u64) -> u64 {
    let mut game: Game = scene_with("blast_radius: 0", keys, "AAoA / oooo / oooo");
    shoot(&mut game, "0,2:0,3");
    game.set_clock(Duration::from_secs(seconds_played));
    settle(&mut game);
    game.final_score() - game.tally().score
}

#[test]
fn a_win_pays_for_its_spare_moves_or_seconds() {
    assert_eq!(finale_points("goals: [Score(1)], moves: 5", 0), 4 * 2000);
    assert_eq!(finale_points("goals: [Score(1)], seconds: 30", 20), 3 * 2000);
    assert_eq!(finale_points("goals: [Score(1)], seconds: 30, moves: 3", 20), 2 * 2000);
    assert_eq!(finale_points("goals: [Score(1)]", 0), 0);
    assert_eq!(finale_points("goals: [Score(999)], moves: 5", 0), 0);
}
