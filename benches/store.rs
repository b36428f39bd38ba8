//! Times saving and resuming: `cargo bench --no-default-features --bench store`.

use std::{
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use blastfall::{
    level::Level,
    rules::Dice,
    store::{Base, FreePlay, Length, Mode, Run, Store},
};
use tempfile::TempDir;

/// Each job counts at its fastest run, which leaves out what else the machine was doing.
const RUNS: usize = 5;
/// Two whole pages of moves, so that every length meets the same work.
const SAVES: usize = 512;

fn main() {
    let jobs = ["save", "to disk", "undo", "resume", "write replay", "read replay"];
    println!("{:>8}{}", "moves", jobs.map(|job| format!("{job:>14}")).concat());
    for moves in [10, 10_000, 100_000] {
        println!("{moves:>8}{}", time_game(moves).map(|time| format!("{time:>14.1?}")).concat());
    }
    println!("\n{:>8}{:>14}{:>14}", "levels", "list", "save as new");
    for levels in [100, 1000] {
        println!("{levels:>8}{}", time_shelf(levels).map(|time| format!("{time:>14.1?}")).concat());
    }
}

fn time_game(moves: usize) -> [Duration; 6] {
    // Of the endless games, Blast with specials has the most work in a turn.
    let mode = Mode::Free(FreePlay { base: Base::Blast, specials: true, length: Length::Endless });
    let mut run = Run::new(mode, mode.level(1).expect("it is built in"), 1);
    let mut dice = Dice::new(1);
    let mut play = |run: &mut Run| {
        let legal = run.game().legal_moves();
        let choice = legal.nth(dice.below(legal.len())).expect("the game is endless");
        run.play(choice).expect("the move is legal");
    };
    (0..moves).for_each(|_| play(&mut run));

    let folder = TempDir::new().expect("there is a temporary folder");
    open(&folder).save(&run);
    let resume = fastest(|| assert!(open(&folder).last_unfinished().is_some_and(|r| r.is_whole())));
    let text = run.to_replay();
    let write_replay = fastest(|| drop(black_box(run.to_replay())));
    let read_replay = fastest(|| assert!(Run::read_replay(text.as_bytes()).is_ok()));

    let mut store = open(&folder);
    let (save, to_disk) = (0..SAVES)
        .map(|_| {
            play(&mut run);
            (timed(|| store.save(&run)), timed(|| store.flush()))
        })
        .unzip();
    let undo = median((0..SAVES).map(|_| timed(|| run.undo())).collect());
    [median(save), median(to_disk), undo, resume, write_replay, read_replay]
}

fn time_shelf(levels: usize) -> [Duration; 2] {
    let folder = TempDir::new().expect("there is a temporary folder");
    let shelf = open(&folder).shelf();
    let text = Level::open("daily/7").expect("it is built in").to_string();
    for number in 0..levels {
        fs::write(shelf.folder().join(format!("{number}.ron")), &text).expect("it can be written");
    }
    let list = fastest(|| assert_eq!(shelf.list().len(), levels));
    let save_as_new = || shelf.write(&shelf.free_path_for("1"), &text).expect("it can be written");
    [list, fastest(save_as_new)]
}

fn open(folder: &TempDir) -> Store {
    Store::open(Some(folder.path().into()), || {})
}

fn timed<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(job());
    start.elapsed()
}

fn fastest(mut job: impl FnMut()) -> Duration {
    (0..RUNS).map(|_| timed(&mut job)).min().unwrap_or_default()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
