//! A cell of a plan as a stack of pictures, for wherever one is shown outside a game.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Picture,
    frame::WALL_SIZE,
    looks::{GEM_IN_SPECIAL, turn_of},
};
use crate::{
    level::{Content, Mark, Spot, notation::MARKS},
    rules::{Seat, Tile},
};

/// A random gem is small, so that what a designer has placed stands out.
const DEALT_SIZE: f32 = 0.66;

/// Lengths are in cells, from the cell's centre, with y up.
pub struct Piece {
    pub picture: Picture,
    pub offset: Vec2,
    pub size: Vec2,
    pub turn: f32,
    /// Whether it lies under the tile.
    pub is_floor: bool,
}

/// From back to front.
pub fn pieces_of(spot: Spot) -> Vec<Piece> {
    let whole = |picture| Piece {
        picture,
        offset: Vec2::ZERO,
        size: Vec2::ONE,
        turn: 0.0,
        is_floor: false,
    };
    let wall = |offset, turn| Piece {
        offset,
        size: WALL_SIZE,
        turn,
        ..whole(Picture::File("parts/wall"))
    };
    let (mut under, mut over, mut size) = (Vec::new(), Vec::new(), Vec2::ONE);
    for (_, mark) in MARKS.into_iter().filter(|&(_, mark)| spot.count(mark) > 0) {
        match mark {
            Mark::Special(special) => {
                size *= GEM_IN_SPECIAL;
                under.push(Piece { turn: turn_of(special), ..whole(Picture::of_special(special)) });
            }
            Mark::Layer(blocker) if blocker.traits().seat == Seat::Under => under.insert(
                0,
                Piece { is_floor: true, ..whole(Picture::Blocker(blocker, spot.count(mark))) },
            ),
            Mark::Layer(blocker) => over.push(whole(Picture::Blocker(blocker, spot.count(mark)))),
            Mark::WallRight => over.push(wall(Vec2::X / 2.0, FRAC_PI_2)),
            Mark::WallBelow => over.push(wall(Vec2::NEG_Y / 2.0, 0.0)),
        }
    }
    let content = match spot.content {
        Content::Dealt => {
            size = size.min(Vec2::splat(DEALT_SIZE));
            Some(Picture::DEALT)
        }
        Content::Gem(kind) => Some(Picture::Gem(kind)),
        Content::Empty => None,
        Content::Hole => Some(Picture::File("parts/hole")),
        Content::Relic => Some(Picture::of_tile(Tile::Relic)),
        Content::Fragile => Some(Picture::of_tile(Tile::Fragile)),
        Content::Block(blocker, hits) => Some(Picture::Blocker(blocker, hits)),
    };
    under
        .into_iter()
        .chain(content.map(|picture| Piece { size, ..whole(picture) }))
        .chain(over)
        .collect()
}
