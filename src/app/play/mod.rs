//! The game in hand, as entities and states. It draws nothing and reads no device.

mod aim;
mod layout;
mod motion;
mod phases;
mod session;
mod tiles;

use bevy::prelude::*;

pub use self::{
    aim::{Aim, Intent, Refused},
    layout::{BoardRoot, Layout, PANEL_WIDTH, centre_of, ui_scale},
    motion::{Pace, tween},
    phases::{Happened, PhaseStep},
    session::{FirstSeed, Session, StartGame},
    tiles::{Entrance, GridPos, TileKind, TileState},
};
use super::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, layout::plugin, phases::plugin, motion::plugin, aim::plugin))
        .add_systems(
            OnEnter(Screen::Playing),
            (session::begin, layout::spawn_board_root, tiles::deal).chain().in_set(SetUpBoard),
        );
}

/// Makes the [`Session`], the [`Layout`] and the tiles on entering [`Screen::Playing`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetUpBoard;
