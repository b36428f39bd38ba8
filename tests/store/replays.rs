//! Replay files.

use std::{assert_matches, time::Duration};

use blastfall::store::{Length, MAX_REPLAY_BYTES, Mode, MoveFault, ReplayError, Run};

use crate::{common::random_levels::random_level, support::*};

fn read(text: &str) -> Result<Run, ReplayError> {
    Run::read_replay(text.as_bytes())
}

/// A replay of ten timed moves, and its line for each.
fn sample() -> (String, Vec<String>) {
    let mut run = start(free(Length::Timed), 41);
    for second in 1..=10 {
        run.set_clock(Duration::from_secs(second));
        run = played(run, 1);
    }
    let text = run.to_replay();
    let lines = text.lines().filter(|line| line.contains('@')).map(String::from).collect();
    (text, lines)
}

#[track_caller]
fn bad_move(text: &str) -> (usize, MoveFault) {
    match read(text).map(drop) {
        Err(ReplayError::BadMove { number, fault }) => (number, fault),
        other => panic!("{other:?}"),
    }
}

#[test]
fn any_game_comes_back_from_its_replay() {
    for seed in 0..150 {
        let mut run = Run::new(Mode::Custom, random_level(seed), seed);
        for turn in 0..seed % 12 {
            run.set_clock(Duration::from_millis(turn * 9001));
            run = played(run, 1);
        }
        if seed % 3 == 0 {
            run.undo();
        }
        run.set_clock(Duration::from_secs(seed));
        assert_same(&read(&run.to_replay()).unwrap(), &run);
    }
}

#[test]
fn a_replay_survives_an_editor() {
    let (text, _) = sample();
    let edited = format!("\u{feff}// Look!\n{text}").replace('\n', "\r\n").replace("    ", "\t");
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &utf16] {
        assert_same(&Run::read_replay(bytes).unwrap(), &read(&text).unwrap());
    }
}

#[test]
fn the_first_bad_move_is_named() {
    let (text, lines) = sample();
    let with = |number: usize, line: &str| text.replace(&lines[number - 1], line);
    assert_eq!(bad_move(&text.replace("@4000", "@3999")), (4, MoveFault::Changed));
    assert_eq!(bad_move(&with(2, "\"what\",")), (2, MoveFault::Garbled));
    assert_matches!(bad_move(&with(3, "\"9,9:9,8 0\",")), (3, MoveFault::Illegal(_)));
    assert_eq!(bad_move(&with(6, "")).0, 6);
    assert_eq!(bad_move(&with(10, "")), (10, MoveFault::Missing));
    assert_eq!(bad_move(&with(10, &lines[9].repeat(2))), (11, MoveFault::Extra));

    let game = read(&text).unwrap().game_after(4);
    let played = read(&text).unwrap().moves()[4].choice;
    let other = game.legal_moves().iter().find(|&other| other != played).unwrap();
    let line = lines[4].replace(&played.to_string(), &other.to_string());
    assert_eq!(bad_move(&with(5, &line)), (5, MoveFault::Changed));
}

#[test]
fn a_replay_cut_anywhere_is_refused() {
    let (text, lines) = sample();
    assert!((0..text.trim_end().len()).all(|length| read(&text[..length]).is_err()));
    let error = read(&text[..text.find(&lines[6]).unwrap() + 12]).unwrap_err().to_string();
    assert!(error.contains("breaks off at move 7"), "{error}");
}

#[test]
fn other_changes_are_refused_for_what_they_are() {
    let (text, _) = sample();
    for (old, new) in
        [("seed: 41", "seed: 42"), ("seconds: 90", "seconds: 99"), ("score: ", "score: 9")]
    {
        assert!(matches!(read(&text.replace(old, new)), Err(ReplayError::Changed)), "{new}");
    }
    for newer in [&text.replace("version: 1", "version: 2"), "(turns: 3, version: 2)"] {
        assert_matches!(read(newer), Err(ReplayError::Newer));
    }
    let huge = vec![0; MAX_REPLAY_BYTES as usize + 1];
    assert_matches!(Run::read_replay(&huge), Err(ReplayError::TooLarge));
}

#[test]
fn saving_a_replay_never_replaces_one() {
    let folder = Folder::new();
    let paths = [1, 2, 3].map(|moves| folder.open().save_replay(&endless(moves)).unwrap());
    assert_eq!(paths.map(|path| Run::open_replay(path).unwrap().moves().len()), [1, 2, 3]);
}
