//! Modes, undo and the clock.

use std::{assert_matches, time::Duration};

use blastfall::{
    level::{Level, review},
    rules::{Dice, MoveError, Outcome},
    store::{Day, FreePlay, Length, Mode},
};

use crate::{common::swap, support::*};

#[test]
fn free_play_has_the_rules_and_the_limit_that_were_chosen() {
    for choices in FreePlay::all() {
        let setup = Mode::Free(choices).level(0).unwrap().setup;
        let limits = [(Some(30), None), (None, Some(90)), (None, None)][choices.length as usize];
        assert_eq!((setup.limits.moves, setup.limits.seconds), limits);
        assert_eq!(setup.rules.specials, choices.specials);
        assert_eq!(setup.rules.blast_radius, [1, 0][choices.base as usize]);
    }
}

#[test]
fn built_in_names_have_modes() {
    for name in ["blast", "classic", "puzzle/60"] {
        assert_eq!(Mode::of_built_in(name).unwrap().level(0), Level::open(name).ok());
    }
    assert_eq!(Mode::of_built_in("campaign/12"), Some(Mode::Campaign(12)));
    for name in ["campaign/0", "campaign/61", "puzzle/03", "blast.ron", ""] {
        assert_eq!(Mode::of_built_in(name), None, "{name}");
    }
    assert_eq!(Mode::Custom.level(0), None);
    assert_eq!(Mode::FreshPuzzle { par: 2 }.level(5).unwrap().par, Some(2));
}

#[test]
fn each_day_of_a_week_has_its_own_sound_level() {
    let mut levels: Vec<Level> = Vec::new();
    for day in std::iter::successors(Some(Day::today()), |day| day.previous()).take(7) {
        let level = Mode::Daily(day).level(day.seed()).unwrap();
        assert!(review(&level.setup).is_empty(), "{}", level.name);
        assert!(levels.iter().all(|other| other.setup.goals != level.setup.goals));
        levels.push(level);
    }
}

#[test]
fn any_walk_through_undo_and_redo_meets_the_games_that_were_played() {
    let mut run = endless(0);
    let mut games = vec![run.game().clone()];
    for _ in 0..530 {
        run = played(run, 1);
        games.push(run.game().clone());
    }
    let (mut dice, mut at) = (Dice::new(1), 530);
    for _ in 0..12 {
        let target = dice.below(531) as usize;
        while at != target {
            assert!(if target < at { run.undo() } else { run.redo() });
            at = if target < at { at - 1 } else { at + 1 };
            assert_eq!(run.game(), &games[at]);
        }
        assert_eq!(run.game_after(at / 2), games[at / 2]);
    }
    assert!(!run.is_assisted());
}

#[test]
fn a_new_move_ends_redo_and_a_refused_one_does_not() {
    let mut run = endless(1);
    assert!(!run.redo() && run.undo() && !run.undo());
    assert_matches!(run.play(swap("9,9:9,8")), Err(MoveError::OffBoard(..)));
    assert!(run.can_redo() && run.moves().is_empty());
    assert!(!played(run, 1).can_redo());
}

#[test]
fn undo_against_the_clock_is_assisted_and_gives_no_time_back() {
    let mut run = start(free(Length::Timed), 1);
    run.set_clock(Duration::from_micros(1_500_700));
    let mut run = played(run, 1);
    assert_eq!(run.moves()[0].clock, Duration::from_millis(1500));
    run.set_clock(Duration::from_secs(30));
    assert!(run.undo() && run.is_assisted());
    run.set_clock(Duration::from_secs(2));
    assert_eq!(run.game().time_left(), Some(Duration::from_secs(60)));
    assert!(run.redo() && run.is_assisted());
    run.set_clock(Duration::from_secs(90));
    assert_eq!(run.game().outcome(), Some(Outcome::Finished));
    assert!(!run.undo());
}
