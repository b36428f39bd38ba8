//! A level that was opened from a file follows that file.

use std::{
    path::{self, Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    Editor,
    files::{edit_level, file_name},
};
use crate::{
    app::{
        Stage,
        play::{FirstSeed, Role, Session, StartGame},
        screen::Screen,
        ui::{
            BadLevel,
            kit::{Phrase, Toast, theme},
            quoted,
        },
        wake::{WakeIn, Waker},
    },
    level::{Level, LevelError},
    store::{Mode, Run},
    text::brief,
};

/// An editor may empty a file and then fill it, so it is read only once it has been still this long.
const SETTLING: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload.in_set(Stage::Input));
    for screen in [Screen::Title, Screen::MyLevels] {
        app.add_systems(OnEnter(screen), stop_watching);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Edit,
}

#[derive(Resource)]
pub(super) struct WatchedFile {
    path: PathBuf,
    purpose: Purpose,
    is_faulty: bool,
    changed_at: Arc<Mutex<Option<Instant>>>,
    _watcher: RecommendedWatcher,
}

/// Reloads the level whenever the file at `path` is saved.
pub fn watch_file(world: &mut World, path: &Path, purpose: Purpose) {
    match start_watching(path, purpose, world.resource::<Waker>().clone()) {
        Ok(watched) => world.insert_resource(watched),
        Err(error) => {
            warn!("{path:?} will not be reloaded: {error}");
            world.remove_resource::<WatchedFile>();
        }
    }
}

fn start_watching(path: &Path, purpose: Purpose, waker: Waker) -> notify::Result<WatchedFile> {
    let (path, changed_at) = (path::absolute(path)?, Arc::<Mutex<_>>::default());
    let (real, note) = (path.canonicalize().unwrap_or_else(|_| path.clone()), changed_at.clone());
    let name = real.file_name().map(ToOwned::to_owned);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_ours = |event: notify::Event| {
            !event.kind.is_access()
                && event.paths.iter().any(|path| path.file_name() == name.as_deref())
        };
        if event.is_ok_and(is_ours)
            && let Ok(mut changed_at) = note.lock()
        {
            *changed_at = Some(Instant::now());
            waker.wake();
        }
    })?;
    // The folder, since many editors save by replacing the file.
    watcher.watch(real.parent().unwrap_or(&real), RecursiveMode::NonRecursive)?;
    Ok(WatchedFile { path, purpose, is_faulty: false, changed_at, _watcher: watcher })
}

fn stop_watching(mut commands: Commands, watched: If<Res<WatchedFile>>) {
    if watched.is_faulty {
        commands.trigger(Toast::Clear);
    }
    commands.remove_resource::<WatchedFile>();
}

fn reload(mut commands: Commands, watched: If<Res<WatchedFile>>, mut wake: MessageWriter<WakeIn>) {
    let Ok(mut changed_at) = watched.changed_at.lock() else { return };
    match changed_at.map(|at| SETTLING.saturating_sub(at.elapsed())) {
        Some(Duration::ZERO) => {
            *changed_at = None;
            commands.queue(read_again);
        }
        Some(wait) => _ = wake.write(WakeIn(wait)),
        None => {}
    }
}

fn read_again(world: &mut World) {
    let Some(mut watched) = world.get_resource_mut::<WatchedFile>() else { return };
    let (path, purpose, read) = (watched.path.clone(), watched.purpose, Level::open(&watched.path));
    if std::mem::replace(&mut watched.is_faulty, read.is_err()) {
        world.trigger(Toast::Clear);
    }
    let has_board = *world.resource::<State<Screen>>() != Screen::BadLevel;
    match read {
        read if !has_board => open_file(world, path, purpose, read),
        Err(error) => world.trigger(Toast::Standing(summary(&error), theme::DANGER)),
        Ok(level) => {
            let is_new =
                if purpose == Purpose::Edit { adopt(world, level) } else { restart(world, level) };
            if is_new {
                world.trigger(Toast::News(Phrase::key("reloaded").text("file", file_name(&path))));
            }
        }
    }
}

/// The reload is an edit like any other, so undo brings back what it replaced.
fn adopt(world: &mut World, level: Level) -> bool {
    let mut editor = world.resource_mut::<Editor>();
    let is_new = editor.saved.as_ref() != Some(&level);
    if is_new {
        editor.saved = Some(level.clone());
        editor.edit(|old| *old = level);
    }
    is_new
}

fn restart(world: &mut World, level: Level) -> bool {
    let session = world
        .get_resource::<Session>()
        .filter(|session| session.run().mode() == Mode::Custom && *session.level() != level);
    let run = session.map(|session| Run::new(Mode::Custom, level, session.run().seed()));
    run.map(|run| world.trigger(StartGame { run, role: Role::Playing })).is_some()
}

/// Plays or edits what was `read` from the file at `path`, or shows what is wrong with it.
pub fn open_file(
    world: &mut World,
    path: PathBuf,
    purpose: Purpose,
    read: Result<Level, LevelError>,
) {
    watch_file(world, &path, purpose);
    match (read, purpose) {
        (Ok(level), Purpose::Edit) => {
            edit_level(world, Editor::new(level, path::absolute(path).ok()))
        }
        (Ok(level), Purpose::Play) => {
            let seed = world.resource_mut::<FirstSeed>().take_or_roll();
            world.trigger(StartGame::playing(Run::new(Mode::Custom, level, seed)));
        }
        (Err(error), _) => {
            world.insert_resource(BadLevel(error));
            world.resource_mut::<NextState<Screen>>().set(Screen::BadLevel);
        }
    }
}

/// The first problem, in a line.
pub fn summary(error: &LevelError) -> Phrase {
    let Some(problem) = error.problems.first() else { return Phrase::NONE };
    let message = quoted(&brief(&problem.message, 90));
    match &problem.place {
        Some(place) => Phrase::key("problem-place")
            .count("line", place.line as u64)
            .count("column", place.column as u64)
            .phrase("text", message),
        None => message,
    }
}
