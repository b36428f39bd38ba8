//! One cell of a board, as a picture in the interface.

use bevy::prelude::*;

use super::{absolute, each};
use crate::{
    app::view::{Icon, Picture, Piece, pieces_of},
    level::Spot,
};

pub fn token(spot: Spot, size: f32) -> impl Bundle {
    stack(pieces_of(spot), size)
}

/// A random gem's marks without the gem, round which small ones are hard to make out.
pub fn marks_token(spot: Spot, size: f32) -> impl Bundle {
    let mut pieces = pieces_of(spot);
    pieces.retain(|piece| piece.picture != Picture::DEALT);
    stack(pieces, size)
}

fn stack(pieces: Vec<Piece>, size: f32) -> impl Bundle {
    let pieces = pieces.into_iter().map(|piece| {
        let centre = (Vec2::new(piece.offset.x, -piece.offset.y) + 0.5) * size;
        let node = absolute(Rect::from_center_size(centre, piece.size * size));
        (
            node,
            Icon(piece.picture),
            UiTransform::from_rotation(Rot2::radians(piece.turn)),
            Pickable::IGNORE,
        )
    });
    (
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        Pickable::IGNORE,
        each(pieces),
    )
}
