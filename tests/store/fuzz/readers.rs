//! What must hold of each reader, whatever it is fed.

use std::time::Duration;

use blastfall::{
    level::{Level, LevelError},
    rules::Dice,
    store::{Day, Draft, GameCode, Mode, Notice, Run, Settings, Slot, stars_for},
};

use super::{fuzz, spoil::spoilt};
use crate::{
    common::{level, random_levels::random_level},
    support::*,
};

fn sample(dice: &mut Dice) -> Run {
    let mut run = Run::new(Mode::Custom, random_level(dice.bits()), dice.bits());
    run.set_clock(Duration::from_millis(dice.below(2).into()));
    played(run, dice.below(4) as usize)
}

/// Plays on, takes a move back, and sends the game through a replay.
fn exercise(run: Run) -> Run {
    let before = run.moves().len();
    let mut run = played(run, 3);
    assert!(run.game().outcome().is_some() || run.moves().len() == before + 3);
    assert!(run.game().phase().is_settled() && stars_for(&run) <= 3);
    assert_eq!(run.can_undo(), run.undo());
    let again = Run::read_replay(run.to_replay().as_bytes()).unwrap();
    assert_eq!((again.level(), again.moves()), (run.level(), run.moves()));
    assert_plays_alike(&again, &run);
    run
}

#[track_caller]
fn assert_safe_to_print(message: &str, longest: usize) {
    assert!((1..longest).contains(&message.len()), "{message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

#[test]
fn levels() {
    let folder = Folder::new();
    let path = folder.path("level.ron");
    let report = |error: LevelError| {
        assert!(error.problems.iter().all(|problem| problem.place.is_some()));
        assert_safe_to_print(&error.to_string(), 2000 * error.problems.len());
    };
    fuzz(3000, |dice| {
        let text = random_level(dice.bits()).to_string();
        let utf16 =
            || format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes = if dice.below(16) == 0 { utf16() } else { text.into_bytes() };
        folder.write(&path, spoilt(&bytes, dice));
        let Ok(read) = Level::open(&path).map_err(report) else { return false };
        assert_eq!(level(&read.to_string()), read);
        Level::open_reviewed(&path).err().map(report);
        exercise(Run::new(Mode::Custom, read, dice.bits()));
        true
    });
}

#[test]
fn saves() {
    let (day, folder): (Day, _) = ("2027-01-01".parse().unwrap(), Folder::holding(&endless(260)));
    let mut store = folder.open();
    store.set_settings(Settings::default());
    store.save_draft(Some(Draft { text: "()".into(), file: None }));
    for mode in [Mode::Campaign(1), Mode::Puzzle(1), Mode::Daily(day)] {
        store.save(&won(mode, day.seed()));
    }
    drop(store);
    let mut sound = folder.files();
    // Without spare copies to fall back on.
    sound.retain(|name, _| name.extension().unwrap() == "ron");
    fuzz(300, |dice| {
        let mut files = Folder::holding(&sample(dice)).files();
        files.retain(|name, _| name.ends_with("custom.ron"));
        for bytes in files.values_mut() {
            // Its serial number must be above that of any ending.
            *bytes =
                resealed(&String::from_utf8_lossy(bytes).replace("serial: 1", "serial: 9")).into();
        }
        files.extend(sound.clone());
        for bytes in files.values_mut() {
            // Mostly with a checksum that passes, as another release might write it.
            *bytes = match dice.below(8) {
                0..3 => continue,
                3 => spoilt(bytes, dice),
                _ => resealed(&String::from_utf8_lossy(&spoilt(bytes, dice))).into(),
            };
        }
        let folder = Folder::with_files(&files);
        let mut store = folder.open();
        assert!(Settings::SPEEDS.contains(&store.settings().speed));
        assert!(store.progress().stars(1) <= 3 && store.progress().streak(day) <= 1);
        let runs: Vec<Run> =
            Slot::ALL.into_iter().filter_map(|slot| store.unfinished(slot)).map(exercise).collect();
        runs.iter().for_each(|run| _ = store.save(run));
        let is_barred =
            store.take_notices().iter().any(|notice| matches!(notice, Notice::Newer { .. }));
        drop(store);
        let store = folder.open();
        for run in runs.iter().filter(|run| run.game().outcome().is_none() && !is_barred) {
            assert_plays_alike(&store.unfinished(run.mode().slot()).unwrap(), run);
        }
        runs.iter().any(|run| !run.is_whole())
    });
}

#[test]
fn replays() {
    fuzz(1500, |dice| {
        let run = sample(dice);
        let text = run.to_replay();
        match Run::read_replay(&spoilt(text.as_bytes(), dice)) {
            Ok(read) => assert_eq!((read.moves(), read.game()), (run.moves(), run.game())),
            Err(error) => assert_safe_to_print(&error.to_string(), 2000),
        }
        // With a checksum that passes, the spoilt part gets as far as the rules.
        let (_, rest) = text.split_once("game:").unwrap();
        let (game, moves) = rest.rsplit_once(",\n    moves: [").unwrap();
        let game = String::from_utf8_lossy(&spoilt(game.as_bytes(), dice)).into_owned();
        let text = format!("(version: 1, check: {}, game:{game}, moves: [{moves}", checksum(&game));
        let read = Run::read_replay(text.as_bytes());
        read.map(exercise).map_err(|error| assert_safe_to_print(&error.to_string(), 2000)).is_ok()
    });
}

#[test]
fn codes() {
    let symbols = GameCode::ALPHABET.into();
    let base32 = data_encoding::Specification { symbols, ..Default::default() };
    let base32 = base32.encoding().unwrap();
    fuzz(1000, |dice| {
        let mut bytes: Vec<u8> = (0..dice.below(14)).map(|_| dice.bits() as u8).collect();
        bytes.extend((crc32fast::hash(&bytes) as u16).to_le_bytes());
        let mut text = base32.encode(&bytes);
        if dice.below(2) == 0 {
            text = String::from_utf8_lossy(&spoilt(text.as_bytes(), dice)).into();
        }
        let parsed = text.parse::<GameCode>();
        let Ok(code) = parsed.map_err(|error| assert_safe_to_print(&error.to_string(), 100)) else {
            return false;
        };
        assert_eq!(code.to_string().parse(), Ok(code));
        // A fresh puzzle takes as long to make as thousands of other cases.
        if !matches!(code.mode, Mode::FreshPuzzle { .. }) || dice.below(20) == 0 {
            exercise(start(code.mode, code.seed));
        }
        true
    });
}
