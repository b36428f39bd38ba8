//! The board's floor and rim.

use bevy::prelude::*;

use super::{Painted, Picture, layer::Layer};
use crate::app::{
    Stage,
    play::{BoardRoot, Layout, Session},
    screen::{Pause, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_frame.in_set(Stage::Show).run_if(resource_exists_and_changed::<Layout>),
    )
    .add_systems(Update, hide_while_paused.in_set(Stage::Show).run_if(in_state(Screen::Playing)));
}

#[derive(Component)]
struct Frame;

fn draw_frame(
    mut commands: Commands,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Frame>>,
    session: Res<Session>,
    layout: Res<Layout>,
) {
    old.iter().for_each(|frame| commands.entity(frame).despawn());
    let grid = session.game().board().grid();
    let cell = layout.cell_pixels() as f32;
    let border = (layout.frame() * cell).round();
    let cells = Vec2::new(grid.size().cols.into(), grid.size().rows.into());
    commands.spawn((
        Frame,
        Painted(Picture::Frame { size: grid.size(), cells: grid.cells(), border: border as u32 }),
        Sprite::sized(cells + 2.0 * border / cell),
        Layer::Frame.at(cells * Vec2::new(0.5, -0.5)),
        ChildOf(*root),
    ));
}

/// The pause menu takes the board's place rather than covering it.
fn hide_while_paused(pause: Res<State<Pause>>, mut root: Single<&mut Visibility, With<BoardRoot>>) {
    root.set_if_neq(if *pause == Pause::Paused {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}
