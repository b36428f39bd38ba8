//! One cell of a board, as a picture in the interface.

use bevy::prelude::*;

use super::{absolute, each};
use crate::{
    app::view::{Icon, pieces_of},
    level::Spot,
};

pub fn token(spot: Spot, size: f32) -> impl Bundle {
    let pieces = pieces_of(spot).into_iter().map(|piece| {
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
