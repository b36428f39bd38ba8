//! Stars, unlocking, records and streaks.

use blastfall::store::{Day, Length, Mode, Run, stars_for};

use crate::{common::level, support::*};

fn assisted(mut run: Run) -> Run {
    assert!(run.undo() && run.redo());
    run
}

/// A puzzle that is won after so many moves.
fn solved_in(moves: usize) -> Run {
    let text = format!("(rules: (rows: 8, cols: 8), goals: [Protect(0)], moves: {moves}, par: 2)");
    played(Run::new(Mode::Puzzle(4), level(&text), 1), moves)
}

#[test]
fn stars_go_by_the_final_score_or_by_par() {
    let score = won(Mode::Campaign(1), 1).game().final_score();
    for (two, three, stars) in [(1, score, 3), (score, score + 1, 2), (score + 1, score + 2, 1)] {
        let keys = format!("goals: [Score(1)], moves: 5, stars: (two: {two}, three: {three})");
        assert_eq!(stars_for(&one_shot(Mode::Campaign(1), 1, &keys)), stars);
    }
    assert_eq!([2, 3, 4, 9].map(|moves| stars_for(&solved_in(moves))), [3, 2, 1, 1]);
    assert_eq!(stars_for(&one_shot(Mode::Campaign(1), 1, "goals: [Score(999999)], moves: 1")), 0);
}

#[test]
fn a_win_unlocks_the_next_level_and_counts_once() {
    let (folder, run) = (Folder::new(), won(Mode::Campaign(1), 1));
    let mut store = folder.open();
    store.save(&one_shot(Mode::Campaign(1), 1, "goals: [Score(999999)], moves: 1"));
    assert!(store.progress().is_unlocked(1) && !store.progress().is_unlocked(2));
    assert!(store.save(&run).is_record && !store.save(&run).is_record);
    store.save(&assisted(run.clone()));
    drop(store);
    let progress = folder.open().progress().clone();
    assert_eq!([0, 1, 2, 3].map(|level| progress.is_unlocked(level)), [false, true, true, false]);
    assert_eq!(progress.stars(1), 3);
    assert_eq!(progress.best_score(run.mode()), Some(run.game().final_score()));
}

#[test]
fn an_assisted_win_unlocks_but_sets_no_record() {
    let folder = Folder::new();
    let mut store = folder.open();
    assert!(!store.save(&assisted(won(Mode::Campaign(1), 1))).is_record);
    let progress = store.progress();
    assert_eq!((progress.stars(1), progress.best_score(Mode::Campaign(1))), (1, None));
    assert!(progress.is_unlocked(2));
}

#[test]
fn a_win_out_of_turn_opens_nothing_until_the_others_catch_up() {
    let folder = Folder::holding(&won(Mode::Campaign(2), 1));
    let mut store = folder.open();
    assert!(store.progress().stars(2) == 3 && !store.progress().is_unlocked(3));
    store.save(&won(Mode::Campaign(1), 1));
    assert!(store.progress().is_unlocked(3) && !store.progress().is_unlocked(4));
}

#[test]
fn a_puzzle_keeps_its_fewest_moves() {
    let folder = Folder::new();
    let mut store = folder.open();
    let records = [4, 5, 2, 2].map(|moves| store.save(&assisted(solved_in(moves))).is_record);
    assert_eq!(records, [true, false, true, false]);
    assert_eq!(store.progress().puzzle_moves(4), Some(2));
}

#[test]
fn free_play_counts_at_its_end_and_endless_play_as_it_goes() {
    let (folder, short) = (Folder::new(), played(start(free(Length::Moves), 1), 29));
    assert!(!folder.open().save(&short).is_record);
    for run in [played(short, 1), endless(3)] {
        assert!(folder.open().save(&run).is_record);
        assert_eq!(folder.open().progress().best_score(run.mode()), Some(run.game().tally().score));
    }
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let day = |text: &str| text.parse::<Day>().unwrap();
    let folder = Folder::new();
    for won_on in ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"].map(day) {
        folder.open().save(&won(Mode::Daily(won_on), won_on.seed()));
    }
    // Another deal than the day's own does not count.
    let missed = day("2028-02-27");
    folder.open().save(&won(Mode::Daily(missed), missed.seed() + 1));
    let progress = folder.open().progress().clone();
    let streaks = ["2028-03-01", "2028-03-02", "2028-03-03"].map(|on| progress.streak(day(on)));
    assert_eq!(streaks, [3, 3, 0]);
    assert_eq!(missed.to_string(), "2028-02-27");
}
