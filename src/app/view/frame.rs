//! The part of a board that never changes: its floor, rim, walls and exits.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Painted, Picture, layer::Layer};
use crate::{
    app::{
        Stage,
        play::{BoardRoot, Layout, centre_of},
    },
    rules::Direction,
};

/// In cells. A wall overhangs its edge, so that walls in a line join up.
pub(super) const WALL_SIZE: Vec2 = Vec2::new(144.0 / 128.0, 28.0 / 128.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_frame.in_set(Stage::Show));
}

#[derive(Component)]
#[require(Transform, Visibility)]
struct Frame;

fn draw_frame(
    mut commands: Commands,
    root: Single<(Entity, Ref<BoardRoot>)>,
    old: Query<Entity, With<Frame>>,
    layout: If<Res<Layout>>,
) {
    let (root, board) = root.into_inner();
    if !board.is_changed() && !layout.is_changed() {
        return;
    }
    old.iter().for_each(|frame| commands.entity(frame).despawn());
    let (grid, size) = (board.grid, board.grid.size());
    let cell = layout.cell_pixels() as f32;
    let border = (layout.frame() * cell).round();
    let cells = Vec2::new(size.cols.into(), size.rows.into());
    commands.spawn((Frame, ChildOf(root))).with_children(|frame| {
        frame.spawn((
            Painted(Picture::Frame { size, cells: grid.cells(), border: border as u32 }),
            Sprite::sized(cells + 2.0 * border / cell),
            Layer::Frame.at(cells * Vec2::new(0.5, -0.5)),
        ));
        for (side, offset, turn) in
            [(Direction::Down, Vec2::NEG_Y, 0.0), (Direction::Right, Vec2::X, FRAC_PI_2)]
        {
            for cell in size.cells().filter(|&cell| grid.has_wall(cell, side)) {
                let place = Layer::Walls
                    .at(centre_of(cell) + offset / 2.0)
                    .with_rotation(Quat::from_rotation_z(turn));
                frame.spawn((
                    Painted(Picture::File("parts/wall")),
                    Sprite::sized(WALL_SIZE),
                    place,
                ));
            }
        }
        for exit in grid.exits().when(board.has_relics).iter() {
            frame.spawn((
                Painted(Picture::File("parts/exit")),
                Layer::Walls.at(centre_of(exit) - Vec2::Y * 0.2),
            ));
        }
    });
}
