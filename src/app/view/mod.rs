//! What the board looks like. It reads the game and never changes it.

mod art;
mod backdrop;
mod drawn;
mod effects;
mod faces;
mod frame;
mod layer;
mod particles;
mod picture;
mod preview;

use bevy::prelude::*;

pub use self::{
    art::{Icon, Painted},
    picture::{Picture, Plate},
    preview::Preview,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, backdrop::plugin, frame::plugin, faces::plugin)).add_plugins((
        preview::plugin,
        effects::plugin,
        particles::plugin,
    ));
}
