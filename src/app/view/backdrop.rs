//! The camera, and the cavern behind every screen.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};

use super::{Picture, art::Painter, layer::Layer};
use crate::app::{Stage, data::Prefs};

const SHAPE: Vec2 = Vec2::new(1.6, 1.0);
/// The backdrop is slow to paint, so its height goes up in steps of so many pixels, to a limit.
const HEIGHT_STEP: f32 = 240.0;
const TALLEST: f32 = 1680.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb_u32(0x120d2b)))
        .init_resource::<Scenery>()
        .add_systems(Startup, spawn)
        .add_systems(Update, cover_window.in_set(Stage::Show));
}

/// The campaign chapter whose scenery is showing, if any is.
#[derive(Resource, Default, PartialEq)]
pub struct Scenery(pub Option<u8>);

#[derive(Component, Default)]
struct Backdrop {
    painted: Option<(Picture, UVec2)>,
}

fn spawn(mut commands: Commands) {
    // Every edge is already smoothed in its picture.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    commands.spawn((Backdrop::default(), Sprite::default(), Layer::Backdrop.at(Vec2::ZERO)));
}

fn cover_window(
    window: Single<&Window, With<PrimaryWindow>>,
    scenery: Res<Scenery>,
    prefs: Res<Prefs>,
    backdrop: Single<(&mut Backdrop, &mut Sprite)>,
    mut painter: Painter,
) {
    let (mut backdrop, mut sprite) = backdrop.into_inner();
    let height = (window.size() / SHAPE).max_element();
    // A little over the window's size, so that a shake shows no edge.
    sprite.custom_size = Some(SHAPE * height * 1.02);
    sprite.color =
        if prefs.high_contrast { Color::linear_rgb(0.04, 0.04, 0.04) } else { Color::WHITE };
    let stepped = (height * window.scale_factor() / HEIGHT_STEP).ceil() * HEIGHT_STEP;
    let pixels = (SHAPE * stepped.min(TALLEST)).as_uvec2();
    let picture = scenery.0.map_or(Picture::File("backdrop"), Picture::Backdrop);
    if backdrop.painted.replace((picture, pixels)) != Some((picture, pixels)) {
        sprite.image = painter.paint(picture, pixels);
    }
}
