//! How each piece of a board looks, wherever it is shown.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Painted, Picture, layer::Layer};
use crate::{
    app::play::{Fixture, centre_of},
    rules::{Blocker, Kind, Seat, Special, Tile},
};

/// A special's gem shrinks so that its mark shows all round it, and hides none of it.
pub const GEM_IN_SPECIAL: f32 = 0.74;

/// A gem's main colour, for its shards and its glow.
pub fn colour_of(kind: Kind) -> Color {
    const COLOURS: [u32; 8] =
        [0xff3347, 0xff8514, 0xffe12e, 0x1fe08a, 0x36a2ff, 0xb04dff, 0xd8e9fc, 0xff7fc0];
    Color::srgb_u32(COLOURS[kind.index()])
}

/// The colour of the splinters that a hit knocks off.
pub fn debris_of(blocker: Blocker) -> Color {
    Color::srgb_u32(match blocker {
        Blocker::Ice => 0xbfeaff,
        Blocker::Crate => 0xd08a3c,
        Blocker::Steel | Blocker::Chain => 0xa8b0c4,
        Blocker::Creeper => 0x4fae3a,
    })
}

impl Picture {
    /// A tile, less its special's mark.
    pub fn of_tile(tile: Tile) -> Self {
        match tile {
            Tile::Gem(kind, _) => Self::Gem(kind),
            Tile::Relic => Self::File("parts/relic"),
            Tile::Fragile => Self::File("parts/fragile"),
        }
    }

    /// A special's mark. A column rocket's is a row rocket's, to be turned.
    pub fn of_special(special: Special) -> Self {
        Self::File(match special {
            Special::RowRocket | Special::ColumnRocket => "parts/rocket",
            Special::Bomb => "parts/bomb",
            Special::Prism => "parts/prism",
        })
    }
}

/// The turn that a special's mark needs.
pub fn turn_of(special: Special) -> f32 {
    if special == Special::ColumnRocket { FRAC_PI_2 } else { 0.0 }
}

/// Spawns a tile's picture in `place`, and behind it the mark of its special.
pub fn spawn_face<'a>(
    commands: &'a mut Commands,
    place: impl Bundle,
    picture: Picture,
    special: Option<Special>,
) -> EntityCommands<'a> {
    let size = if special.is_some() { GEM_IN_SPECIAL } else { 1.0 };
    let mut face = commands.spawn((place, Painted(picture), Sprite::sized(Vec2::splat(size))));
    if let Some(special) = special {
        let behind = Transform::from_xyz(0.0, 0.0, -0.1)
            .with_rotation(Quat::from_rotation_z(turn_of(special)));
        face.with_child((Painted(Picture::of_special(special)), behind));
    }
    face
}

pub fn fixture_look(fixture: Fixture) -> (Painted, Transform) {
    let layer = if fixture.blocker.traits().seat == Seat::Under {
        Layer::UnderTiles
    } else {
        Layer::OverTiles
    };
    (Painted(Picture::Blocker(fixture.blocker, fixture.hits)), layer.at(centre_of(fixture.cell)))
}
