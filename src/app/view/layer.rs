//! What is drawn over what.

use bevy::prelude::*;

/// Depths, from back to front. Tiles are at zero.
#[derive(Clone, Copy)]
pub enum Layer {
    Backdrop = -20,
    Frame = -10,
    /// Tints on the cells.
    Marks = -4,
    Outline = 10,
    Badges = 11,
    Flash = 20,
    Debris = 21,
    Shards = 22,
    Sparks = 23,
    Words = 30,
}

impl Layer {
    pub fn at(self, place: Vec2) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as i8)))
    }
}
