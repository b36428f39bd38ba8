//! A crash leaves a log, says where, and keeps the save.

use std::{env, fs, process::Command};

use bevy::prelude::*;
use blastfall::{
    app::play::{FirstSeed, Session},
    rules::Phase,
    store::Store,
};
use tempfile::TempDir;

use crate::harness::Headless;

/// The panic hook is the whole process's, so this runs in a process of its own.
#[test]
fn a_crash_writes_a_log_says_where_and_keeps_the_save() {
    const NAME: &str = "crash::a_crash_writes_a_log_says_where_and_keeps_the_save";
    if env::var_os("BLASTFALL_CRASH").is_some() {
        crash();
    }
    let scratch = TempDir::new().unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    let output = command
        .args([NAME, "--no-capture"])
        .env("BLASTFALL_CRASH", scratch.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let file =
        message.lines().find_map(|line| line.split_once("The log is in ")).expect(&message).1;

    let run = Store::open(Some(scratch.path().into()), || {}).last_unfinished().unwrap();
    let log = fs::read_to_string(file).unwrap();
    for fact in
        [run.code().unwrap().to_string(), run.moves()[0].choice.to_string(), "on purpose".into()]
    {
        assert!(log.contains(&fact), "{log} lacks {fact}");
    }
}

fn crash() {
    let mut app = Headless::at_title(20);
    let store = Store::open(env::var_os("BLASTFALL_CRASH").map(Into::into), || {});
    app.app.insert_resource(blastfall::app::data::Saves(store)).insert_resource(FirstSeed(Some(1)));
    blastfall::app::crash::plugin(&mut app.app);
    app.app.add_systems(OnEnter(Phase::Falling), |_: Res<Session>| -> () { panic!("on purpose") });
    ["free-play", "start"].iter().for_each(|name| app.press_button(name));
    app.settle();
    app.play(app.game().legal_moves().nth(0).unwrap());
}
