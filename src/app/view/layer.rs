//! What is drawn over what.

use bevy::prelude::*;

/// Depths, from back to front. Tiles are at zero.
#[derive(Clone, Copy)]
pub enum Layer {
    Backdrop = -20,
    Frame = -10,
    Squares,
    UnderTiles = -6,
    /// Tints and fire on the cells.
    Marks = -4,
    OverTiles = 4,
    Outline = 8,
    Walls,
    Badges,
    Dust = 20,
    Flash,
    Flares,
    Rings,
    Shards,
    Sparks,
    Comets,
    Shade,
    Words,
}

impl Layer {
    pub fn at(self, place: Vec2) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as i8)))
    }
}
