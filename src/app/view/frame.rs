//! The part of a board that never changes: its floor, rim, walls and exits.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Finish, Painted, Picture, backdrop::around, layer::Layer, picture::FramePart};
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
    app.add_systems(Update, draw_frame.in_set(Stage::Show))
        .add_systems(PostUpdate, lay_floor.run_if(resource_changed::<Finish>));
}

#[derive(Component)]
#[require(Transform, Visibility)]
struct Frame;

/// The dark squares are the bare window, which costs nothing to draw.
fn lay_floor(finish: Res<Finish>, mut colour: ResMut<ClearColor>) {
    colour.0 = if finish.is_high_contrast { Color::BLACK } else { Color::srgb_u32(0x1b1540) };
}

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
    let cell_side = layout.cell_pixels();
    let thickness = (layout.frame() * cell_side as f32).round() as u32;
    commands.spawn((Frame, ChildOf(root))).with_children(|frame| {
        let in_grid = |rect: Rect| rect.translate(-layout.grid().min.as_vec2());
        let whole = layout.grid().as_rect().inflate(thickness as f32);
        let holes = layout.holes(&grid).reduce(|bounds, hole| bounds.union(hole));
        for view in around(layout.grid().as_rect(), whole).chain(holes).map(in_grid) {
            let part =
                FramePart { cells: grid.cells(), cell_side, thickness, view: view.as_irect() };
            frame.spawn((
                Painted(Picture::Frame(part)),
                Sprite::sized(view.size() / cell_side as f32),
                Layer::Frame.at(view.center() * Vec2::new(1.0, -1.0) / cell_side as f32),
            ));
        }
        for cell in grid.cells().iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            frame.spawn((Painted(Picture::Square), Layer::Squares.at(centre_of(cell))));
        }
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
