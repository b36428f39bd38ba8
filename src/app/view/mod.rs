//! What the board looks like. It reads the game and never changes it.

mod art;
mod backdrop;
mod drawn;
mod effects;
mod emitter;
mod faces;
mod fixtures;
mod frame;
mod layer;
mod looks;
mod particles;
mod picture;
mod preview;
mod volleys;

use bevy::prelude::*;

pub use self::{
    art::{Icon, Painted},
    picture::{Picture, Plate},
    preview::Preview,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        backdrop::plugin,
        frame::plugin,
        faces::plugin,
        fixtures::plugin,
    ))
    .add_plugins((preview::plugin, effects::plugin, particles::plugin));
}
