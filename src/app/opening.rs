//! What the window shows first.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    data::Saves,
    play::{FirstSeed, StartGame, start_mode, watch},
    screen::Screen,
    workshop::{Editor, Purpose, edit_level, keep_draft, open_file},
};
use crate::{
    level::{Level, LevelError},
    store::{GameCode, Mode, Run},
};

pub enum Opening {
    /// The game played last if it is unfinished, else the title.
    Resume,
    BuiltIn {
        mode: Mode,
        level: Box<Level>,
        purpose: Purpose,
    },
    File {
        path: PathBuf,
        read: Result<Box<Level>, LevelError>,
        purpose: Purpose,
    },
    Code(GameCode),
    Replay(Box<Run>),
}

impl Opening {
    /// `source` is a built-in name or a path.
    pub fn of_level(source: &Path, purpose: Purpose) -> Self {
        match (source.to_str().and_then(Mode::of_built_in), Level::open(source).map(Box::new)) {
            (Some(mode), Ok(level)) => Self::BuiltIn { mode, level, purpose },
            (_, read) => Self::File { path: source.into(), read, purpose },
        }
    }

    pub fn show(self, world: &mut World) {
        match self {
            // There is no screen yet on which to ask about unsaved work, so it is kept.
            Self::BuiltIn { purpose: Purpose::Edit, .. }
            | Self::File { purpose: Purpose::Edit, .. }
                if !keep_draft(world) =>
            {
                world.commands().set_state(Screen::MyLevels);
            }
            Self::Resume => match world.resource::<Saves>().last_unfinished() {
                Some(run) => world.trigger(StartGame::playing(run)),
                None => world.commands().set_state(Screen::Title),
            },
            Self::BuiltIn { level, purpose: Purpose::Edit, .. } => {
                edit_level(world, Editor::new(*level, None))
            }
            Self::BuiltIn { mode, level, purpose: Purpose::Play } => {
                let seed = world.resource_mut::<FirstSeed>().take_or_roll();
                world.trigger(StartGame::playing(Run::new(mode, *level, seed)));
            }
            Self::File { path, read, purpose } => {
                open_file(world, path, purpose, read.map(|level| *level))
            }
            Self::Code(code) => start_mode(world, code.mode, Some(code.seed)),
            Self::Replay(run) => watch(world, *run),
        }
        world.flush();
    }
}
