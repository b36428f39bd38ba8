//! The measures, each of which prints its row of the table.

use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use blastfall::{
    app::{
        data::{Prefs, Saves},
        play::Session,
        screen::Screen,
        workshop::{Editor, edit_level},
    },
    level::Level,
    rules::{Cell, Move, Phase, Silent},
    search::Bot,
    store::{FreePlay, Length, Mode, Run},
};
use serde_json::Value;

use crate::{
    common::level,
    desktop::{Desktop, Running, megabytes, resident_megabytes},
    harness::{Device, Headless, PhaseLog},
    tour,
    twins::Twins,
};

const IDLE: Duration = Duration::from_secs(10);
const CASCADING: &str = "(rules: (rows: 9, cols: 9, kinds: 5, specials: true))";
const LARGEST: &str = "(rules: (rows: 16, cols: 16, kinds: 7, specials: true))";

/// Prints the rows whose name holds `wanted`.
pub fn print_table(wanted: &str) {
    let measures: [(&str, fn()); 9] = [
        ("idle menu", || idle("menu", &[])),
        ("idle board", || idle("board", &["blast"])),
        ("launch", launch),
        ("cascade", cascade),
        ("memory", memory),
        ("systems", own_systems),
        ("workshop", workshop),
        ("screens", || screen_changes("a fresh profile", Headless::at_title(60))),
        ("crowded screens", || {
            screen_changes("1,000 levels and a 100,000-move game", crowded_profile())
        }),
    ];
    println!("| Measure | Target | Measured |\n|---|---|---|");
    measures.iter().filter(|(name, _)| name.contains(wanted)).for_each(|(_, measure)| measure());
}

fn idle(what: &str, args: &[&str]) {
    let desktop = Desktop::new();
    let game = Running(desktop.game().args(args).spawn().unwrap());
    game.wait_for_rest();
    let (cpu, naps) = (game.cpu_seconds(), game.naps());
    sleep(IDLE);
    let (cpu, naps) = (game.cpu_seconds() - cpu, game.naps() - naps);
    println!("| Idle {what} for 10 s | 0.02 CPU s, no frames | {cpu:.2} CPU s, {naps} wake-ups |");
}

fn launch() {
    let once = |_| {
        let (desktop, start) = (Desktop::new(), Instant::now());
        let _game = Running(desktop.game().arg("blast").spawn().unwrap());
        desktop.settled_after(0);
        start.elapsed()
    };
    let median = percentile((0..9).map(once).collect(), 50);
    println!("| Launch to a playable board, median of 9 | 0.6 s | {:.2} s |", median.as_secs_f64());
}

/// The move with the longest cascade, which a player could not foresee.
fn wildest_move(run: &Run) -> Move {
    let waves = |&choice: &Move| {
        let mut game = run.game().clone();
        game.play(choice).unwrap();
        game.settle(&mut Silent);
        game.waves()
    };
    run.game().legal_moves().iter().max_by_key(waves).unwrap()
}

fn cascade() {
    let (desktop, mut run) = (Desktop::new(), Run::new(Mode::Custom, level(CASCADING), 1));
    fs::write(desktop.folder.path().join("level.ron"), CASCADING).unwrap();
    let game = Running(desktop.game().args(["level.ron", "--seed", "1"]).spawn().unwrap());
    let (mut line, mut slowest) = (desktop.settled_after(0), f64::MAX);
    for _ in 0..5 {
        let (choice, seen) = (wildest_move(&run), desktop.lines_traced());
        let end = desktop.play(&line, choice, true);
        let start: Value = desktop.trace_text().lines().nth(seen).unwrap().parse().unwrap();
        let gain = |key| end[key].as_f64().unwrap() - start[key].as_f64().unwrap();
        slowest = slowest.min(gain("frame") / gain("seconds"));
        run.play(choice).unwrap();
        line = end;
    }
    println!(
        "| Resident memory after five large cascades | 260 MB | {:.0} MB |",
        resident_megabytes(game.0.id())
    );
    println!(
        "| The slowest of those cascades, 9×9 at 960×720 | 30 frames/s | {slowest:.0} frames/s |"
    );
}

fn memory() {
    let mut twins = Twins::at_title();
    (0..2).for_each(|_| twins.play_and_tour());
    let peak = megabytes(twins.game.0.id(), "VmHWM:");
    println!(
        "| Resident memory at its highest in two tours of every screen | 260 MB | {peak:.0} MB |"
    );
}

/// Runs a frame, and gives the time of the schedules that hold the game's own systems.
fn timed_frame(world: &mut World) -> Duration {
    let own = [StateTransition.intern(), Update.intern(), Last.intern()];
    let mut total = Duration::ZERO;
    for schedule in world.resource::<MainScheduleOrder>().labels.clone() {
        let start = Instant::now();
        let _ = world.try_run_schedule(schedule);
        total += start.elapsed() * own.contains(&schedule).into();
    }
    world.clear_trackers();
    total
}

fn own_systems() {
    let (mut app, mut times) = (Headless::playing(level(LARGEST), 1, 60), Vec::new());
    app.world().remove_resource::<PhaseLog>();
    for moves in 1..=20 {
        app.enter(wildest_move(app.resource::<Session>().run()));
        while app.game().tally().moves < moves
            || app.state() != Some(Phase::Idle)
            || app.game().phase() != Phase::Idle
        {
            times.push(timed_frame(app.world()));
        }
    }
    let (frames, time) = (times.len(), percentile(times, 99));
    println!("| Own systems in a frame, 16×16, 99th percentile of {frames} | 1 ms | {time:.2?} |");
}

fn workshop() {
    let (mut app, mut waits, mut frames) = (Headless::at_title(60), Vec::new(), Vec::new());
    let nine_by_nine = "(rules: (rows: 9, cols: 9, kinds: 7, specials: true), moves: 25, goals: [Collect(A, 150)])";
    edit_level(app.world(), Editor::new(level(nine_by_nine), None));
    app.reach(Screen::Workshop);
    for col in 0..9 {
        let start = Instant::now();
        app.click(Cell::new(col % 2, col));
        app.frames(1);
        frames.push(start.elapsed());
        while app.words().iter().filter(|words| words.contains(" games")).count() < Bot::ALL.len() {
            sleep(Duration::from_millis(10));
            app.frames(1);
        }
        waits.push(start.elapsed());
    }
    let (wait, frame) = (percentile(waits, 100), percentile(frames, 100));
    println!(
        "| From a workshop edit to all three win rates, 9×9, slowest of 9 | 300 ms | {wait:.0?} |"
    );
    println!("| The frame of such an edit, slowest of 9 | | {frame:.0?} |");
}

fn crowded_profile() -> Headless {
    let mut app = Headless::at_title(60);
    let mut saves = app.world().resource_mut::<Saves>();
    let (shelf, text) = (saves.shelf(), Level::open("campaign/60").unwrap().to_string());
    (0..1000).for_each(|nth| shelf.write(&shelf.path_for(&format!("level {nth}")), &text).unwrap());
    let free_play = FreePlay { length: Length::Endless, ..default() };
    let mut run = Run::new(Mode::Free(free_play), Mode::Free(free_play).level(0).unwrap(), 0);
    (0..100_000).for_each(|_| run.play(run.game().legal_moves().nth(0).unwrap()).unwrap());
    saves.save(&run);
    app.world().resource_mut::<Prefs>().free_play = free_play;
    app
}

/// Each press and the five frames after it, with no renderer.
fn screen_changes(profile: &str, mut app: Headless) {
    let (mut since, mut times) = (Instant::now(), Vec::new());
    tour::take_tour(&mut app, Device::Mouse, |_, stop| {
        if stop != "(finish)" {
            times.push((since.elapsed(), stop.to_owned()));
        }
        since = Instant::now();
    });
    times.sort();
    let (median, (slowest, stop)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    println!(
        "| A change of screen with {profile} | | median {median:.0?}, slowest {slowest:.0?} (`{stop}`) |"
    );
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}
