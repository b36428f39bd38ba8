//! The readers are fed spoilt files, and whatever they accept is played.
//!
//! `BLASTFALL_MUTATIONS` multiplies the number of tries.

use std::{env, time::Duration};

use blastfall::{
    rules::Dice,
    store::{Day, Draft, GameCode, Mode, Run, Settings, Slot, stars_for},
};

use crate::{common::random_levels::random_level, support::*};

const NUMBERS: [&str; 8] =
    ["0", "1", "17", "255", "-1", "4294967295", "18446744073709551615", "9223372036854775806"];
const SYMBOLS: &[u8] = b"ABH?.#13=%$!-^*@&~_|0259,:()[]\"\\ \n\xff";

fn tries(usual: u64) -> impl Iterator<Item = Dice> {
    let factor = env::var("BLASTFALL_MUTATIONS").map_or(1, |factor| factor.parse().unwrap());
    (0..usual * factor).map(Dice::new)
}

fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(2) {
        let mut below = |bound: usize| dice.below(bound as u32) as usize;
        let at = below(bytes.len());
        let end = (at + 1 + below(12)).min(bytes.len());
        let digits = |from: usize| bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
        let number = (at..bytes.len()).find(|&from| digits(from) > 0).unwrap_or(at);
        let (old, new) = match below(8) {
            0 => (at..end, Vec::new()),
            1 => (at..at, bytes[at..end].repeat(1 << below(9))),
            2..5 => (at..end.min(at + 1), vec![SYMBOLS[below(SYMBOLS.len())]]),
            _ => (number..number + digits(number), NUMBERS[below(NUMBERS.len())].into()),
        };
        bytes.splice(old, new);
    }
    bytes
}

fn sample(dice: &mut Dice) -> Run {
    let mut run = Run::new(Mode::Custom, random_level(dice.below(500).into()), 1);
    run.set_clock(Duration::from_millis(dice.below(2).into()));
    played(run, dice.below(4) as usize)
}

fn exercise(run: Run) -> Run {
    let mut run = played(run, 3);
    assert!(run.game().phase().is_settled() && stars_for(&run) <= 3);
    assert_eq!(run.can_undo(), run.undo());
    assert_plays_alike(&Run::read_replay(run.to_replay().as_bytes()).unwrap(), &run);
    run
}

#[test]
fn spoilt_saves() {
    let folder = Folder::holding(&endless(260));
    let mut store = folder.open();
    store.set_settings(Settings::default());
    store.save_draft(Some(Draft { text: "()".into(), file: None }));
    store.save(&won(Mode::Campaign(1), 1));
    drop(store);
    let mut from_a_board = 0;
    for mut dice in tries(300) {
        folder.open().save(&sample(&mut dice));
        let mut files = folder.files();
        // Without spare copies to fall back on, and mostly with checksums that pass.
        files.retain(|name, _| name.extension().unwrap() == "ron");
        for bytes in files.values_mut() {
            *bytes = mutated(bytes, &mut dice);
            if dice.below(8) > 0 {
                *bytes = resealed(&String::from_utf8_lossy(bytes)).into();
            }
        }
        let spoilt = Folder::with_files(&files);
        let mut store = spoilt.open();
        assert!(Settings::SPEEDS.contains(&store.settings().speed));
        assert!(store.progress().stars(1) <= 3 && store.progress().streak(Day::today()) == 0);
        for slot in Slot::ALL {
            let Some(run) = store.unfinished(slot) else { continue };
            from_a_board += u32::from(!run.is_whole());
            store.save(&exercise(run));
        }
    }
    assert!(from_a_board > 20, "{from_a_board}");
}

#[test]
fn spoilt_replays() {
    let mut accepted = 0;
    for mut dice in tries(2000) {
        let run = sample(&mut dice);
        let text = run.to_replay();
        if let Ok(read) = Run::read_replay(&mutated(text.as_bytes(), &mut dice)) {
            assert_eq!((read.moves(), read.game()), (run.moves(), run.game()));
        }
        // With a checksum that passes, the spoilt part gets as far as the rules.
        let (_, rest) = text.split_once("game:").unwrap();
        let (game, moves) = rest.rsplit_once(",\n    moves: [").unwrap();
        let game = String::from_utf8_lossy(&mutated(game.as_bytes(), &mut dice)).into_owned();
        let text = format!("(version: 1, check: {}, game:{game}, moves: [{moves}", checksum(&game));
        if let Ok(read) = Run::read_replay(text.as_bytes()) {
            exercise(read);
            accepted += 1;
        }
    }
    assert!(accepted > 20, "{accepted}");
}

#[test]
fn spoilt_codes() {
    let base32 = data_encoding::Specification {
        symbols: GameCode::ALPHABET.into(),
        ..data_encoding::Specification::new()
    };
    let (base32, mut accepted) = (base32.encoding().unwrap(), 0);
    for mut dice in tries(1000) {
        let mut bytes: Vec<u8> = (0..dice.below(14)).map(|_| dice.bits() as u8).collect();
        bytes.extend((crc32fast::hash(&bytes) as u16).to_le_bytes());
        let text = base32.encode(&bytes);
        let spoilt = String::from_utf8_lossy(&mutated(text.as_bytes(), &mut dice)).into_owned();
        for code in [text, spoilt].iter().filter_map(|text| text.parse::<GameCode>().ok()) {
            assert_eq!(code.to_string().parse(), Ok(code));
            accepted += 1;
            // Longer puzzles take too long to make for a quick test.
            if !matches!(code.mode, Mode::FreshPuzzle { par: 3.. }) {
                code.mode
                    .level(code.seed)
                    .map(|level| exercise(Run::new(code.mode, level, code.seed)));
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}
