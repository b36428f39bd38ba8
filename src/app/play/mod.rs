//! The game in hand, as entities and states. It draws nothing and reads no device.

mod aim;
mod clock;
mod counsel;
mod finale;
mod fixtures;
mod history;
mod layout;
mod motion;
mod phases;
mod saving;
mod session;
mod stepping;
mod tiles;

use bevy::prelude::*;

pub use self::{
    aim::{Aim, Intent, Refused},
    counsel::{AskForHint, Counsel},
    finale::{Finale, Firework},
    fixtures::{Damaged, Fixture},
    history::{Playback, Seek, review, watch},
    layout::{BoardRoot, Layout, PANEL_WIDTH, PlaceBoard, Surround, centre_of, ui_scale},
    motion::{Pace, shock_delay, tween},
    phases::{Happened, PhaseStep},
    session::{FirstSeed, Role, Session, StartGame, start_mode},
    stepping::Stepping,
    tiles::{Entrance, GridPos, TileKind, TileState},
};
use super::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        layout::plugin,
        phases::plugin,
        motion::plugin,
        aim::plugin,
        clock::plugin,
    ))
    .add_plugins((
        saving::plugin,
        history::plugin,
        counsel::plugin,
        finale::plugin,
        stepping::plugin,
    ))
    .add_message::<Damaged>()
    .add_systems(
        OnEnter(Screen::Playing),
        (session::begin, layout::spawn_board_root, tiles::deal, fixtures::place)
            .chain()
            .in_set(SetUpBoard),
    );
}

/// Makes the [`Session`], the [`Layout`] and the tiles on entering [`Screen::Playing`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SetUpBoard;
