//! What the board looks and sounds like. It reads the game and never changes it.

mod art;
mod backdrop;
mod camera;
mod comfort;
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
mod pieces;
mod preview;
mod shading;
mod sound;
mod thrift;
mod volleys;

use bevy::prelude::*;

pub use self::{
    art::{Icon, Painted},
    backdrop::{HidesBackdrop, Scenery},
    comfort::Comfort,
    drawn::{MAP_SIZE, MAP_STOPS},
    layer::Layer,
    picture::{Finish, Picture, Plate},
    pieces::{Piece, pieces_of},
    preview::Preview,
    sound::Speaker,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        shading::plugin,
        thrift::plugin,
        art::plugin,
        backdrop::plugin,
        frame::plugin,
        faces::plugin,
        fixtures::plugin,
    ))
    .add_plugins((
        preview::plugin,
        effects::plugin,
        particles::plugin,
        comfort::plugin,
        sound::plugin,
    ));
}
