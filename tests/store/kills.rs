//! A process that plays and saves is killed at random moments, and loses nothing.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use blastfall::{
    rules::Dice,
    store::{Day, Mode, Slot, Store},
};

use crate::support::*;

const KILLS: u32 = 200;
const FOLDER: &str = "BLASTFALL_TEST_VICTIM_FOLDER";

fn last_day() -> Day {
    "2150-01-01".parse().unwrap()
}

/// Plays an endless game and wins a daily board by turns, and says what is on disk after each.
#[test]
#[ignore = "the process that the next test kills"]
fn victim() {
    let Some(folder) = env::var_os(FOLDER) else { return };
    let mut store = Store::open(Some(folder.into()), || {});
    let mut run = store.unfinished(Slot::Free).unwrap();
    let days = std::iter::successors(Some(last_day()), |day| day.previous());
    println!("\nsaved 0 0");
    for (wins, day) in days.enumerate().skip(store.progress().streak(last_day()) as usize) {
        store.save(&one_shot(Mode::Daily(day), day.seed(), "moves: 9"));
        // Enough moves that pages are being written at many of the kills.
        for _ in 0..20 {
            run = played(run, 1);
            store.save(&run);
        }
        store.flush();
        println!("saved {} {wins}", run.moves().len());
        store.save(&won(Mode::Daily(day), day.seed()));
        store.flush();
        println!("saved {} {}", run.moves().len(), wins + 1);
    }
}

/// The moves and the wins that the victim had said were saved.
fn kill_after(folder: &Folder, wait: impl FnOnce()) -> [usize; 2] {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["kills::victim", "--exact", "--ignored", "--nocapture"]);
    let mut child = command.env(FOLDER, folder.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut reports = lines.map(Result::unwrap).filter_map(|line| {
        let (moves, wins) = line.strip_prefix("saved ")?.split_once(' ')?;
        Some([moves.parse().ok()?, wins.parse().ok()?])
    });
    let first = reports.next();
    wait();
    let is_alive = child.try_wait().unwrap().is_none();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(is_alive, "the victim died by itself");
    reports.last().or(first).unwrap()
}

#[test]
fn no_kill_loses_a_saved_move_or_a_win_or_leaves_a_bad_file() {
    let (mut dice, mut confirmed) = (Dice::new(1), 0);
    // A fresh folder now and then keeps the games short, and so the test quick.
    for _ in 0..KILLS / 10 {
        let mut expected = endless(200);
        let folder = Folder::holding(&expected);
        for _ in 0..10 {
            // Disks differ a hundredfold, so the waits do too.
            let longest = 500 << dice.below(7);
            let wait = Duration::from_micros(dice.below(longest).into());
            let [moves, wins] = kill_after(&folder, || thread::sleep(wait));
            let store = folder.open();
            assert_eq!(store.take_notices(), []);
            let run = store.unfinished(Slot::Free).unwrap();
            assert!(run.moves().len() >= moves.max(expected.moves().len()));
            assert!(store.progress().streak(last_day()) as usize >= wins);
            let more = run.moves().len() - expected.moves().len();
            expected = played(expected, more);
            assert_same(&run, &expected);
            assert!(!folder.path("damaged").exists());
            confirmed += u32::from(moves > 0);
        }
    }
    assert!(confirmed > 0, "no victim lived long enough to save");
}
