//! Menus and the HUD.

mod hud;
pub mod kit;
pub mod names;
mod screens;
mod starting;

use bevy::prelude::*;

pub use self::{
    hud::goals,
    names::name_of,
    screens::{BadLevel, quoted},
    starting::offer_game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((kit::plugin, hud::plugin, screens::plugin));
}
