//! If the game panics, it leaves a log from which the game in hand can be played again.

use std::{
    backtrace::Backtrace,
    panic,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{
    Stage,
    data::Saves,
    play::Session,
    ui::kit::{Phrase, Toast},
};
use crate::{
    store::CrashLog,
    text::{brief, printable},
};

/// It takes over the panics of the whole process, so it is not part of the game's own plugin.
pub fn plugin(app: &mut App) {
    let log = CrashLog::new(app.world().resource::<Saves>().folder());
    // A player who did not start the game from a terminal hears of the log the next time.
    if let Some(file) = log.take_unreported() {
        app.world_mut().trigger(Toast::Warning(
            Phrase::key("crashed").text("file", brief(&file.to_string_lossy(), 70)),
        ));
    }
    let log = Arc::new(Mutex::new(log));
    let noted = log.clone();
    // Before the phase that the move begins, so that a move which crashes it is in the log.
    let note_game = move |session: Res<Session>| {
        noted.lock().unwrap_or_else(PoisonError::into_inner).note(session.run())
    };
    app.add_systems(
        Update,
        note_game.in_set(Stage::Show).run_if(resource_exists_and_changed::<Session>),
    );
    panic::set_hook(Box::new(move |panic| {
        anstream::eprintln!("Blastfall has crashed: {panic}");
        match log
            .try_lock()
            .map(|log| log.write(&format!("{panic}\n\n{}", Backtrace::force_capture())))
        {
            Ok(Ok(file)) => anstream::eprintln!(
                "Your game is saved. The log is in {}",
                printable(&file.to_string_lossy())
            ),
            _ => anstream::eprintln!("The log could not be written."),
        }
    }));
}
