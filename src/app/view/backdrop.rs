//! The camera, and the cavern behind every screen.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};

use super::{Picture, art::rasterise, layer::Layer};
use crate::app::{Stage, data::Prefs, job::Job, wake::Waker};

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
    wanted: Option<(Picture, UVec2)>,
    painting: Option<Job<Image>>,
}

fn spawn(mut commands: Commands) {
    // Every edge is already smoothed in its picture.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    commands.spawn((Backdrop::default(), Sprite::default(), Layer::Backdrop.at(Vec2::ZERO)));
}

/// The old scenery stays until the new one has been painted, on another thread.
fn cover_window(
    window: Single<&Window, With<PrimaryWindow>>,
    scenery: Res<Scenery>,
    prefs: Res<Prefs>,
    waker: Res<Waker>,
    backdrop: Single<(&mut Backdrop, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut backdrop, mut sprite) = backdrop.into_inner();
    let height = (window.size() / SHAPE).max_element();
    let stepped = (height * window.scale_factor() / HEIGHT_STEP).ceil() * HEIGHT_STEP;
    let pixels = (SHAPE * stepped.min(TALLEST)).as_uvec2();
    let picture = scenery.0.map_or(Picture::File("backdrop"), Picture::Backdrop);
    if backdrop.wanted.replace((picture, pixels)) != Some((picture, pixels)) {
        backdrop.painting = Some(Job::new(&waker, move || rasterise(picture, pixels, default())));
    }
    if let Some(image) = backdrop.painting.as_mut().and_then(Job::take) {
        sprite.image = images.add(image);
    }
    // A little over the window's size, so that a shake shows no edge.
    sprite.custom_size = Some(SHAPE * height * 1.02);
    sprite.color = if sprite.image == Handle::default() {
        Color::NONE
    } else if prefs.high_contrast {
        Color::linear_rgb(0.04, 0.04, 0.04)
    } else {
        Color::WHITE
    };
}
