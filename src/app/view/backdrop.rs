//! The cavern behind every screen.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Picture,
    art::{Fit, Print, rasterise},
    layer::Layer,
};
use crate::app::{
    Stage,
    data::Prefs,
    job::Job,
    play::{BoardRoot, Layout},
    wake::Waker,
};

const SHAPE: Vec2 = Vec2::new(1.6, 1.0);
/// In logical pixels: how far the backdrop reaches past the window, so that a shake shows no edge.
const MARGIN: f32 = 8.0;
/// In the interface's units: how far it reaches under a panel, whose corners are round.
const UNDER_PANEL: f32 = 16.0;
/// In physical pixels. A taller backdrop is stretched, as it would be slow to paint and to hold.
const TALLEST: f32 = 1680.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(Startup, spawn)
        .add_systems(Update, (paint, hang).chain().in_set(Stage::Finish));
}

/// The campaign chapter whose scenery is showing, if any is.
#[derive(Resource, Default, PartialEq)]
pub struct Scenery(pub Option<u8>);

/// A panel that stays where it is, so that no backdrop need be drawn behind it.
#[derive(Component)]
pub struct HidesBackdrop;

#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct Backdrop {
    wanted: Option<Print>,
    painting: Option<Job<Image>>,
    painted: Option<Canvas>,
}

#[derive(Clone, PartialEq)]
struct Canvas {
    image: Handle<Image>,
    pixels: Vec2,
}

/// All that the backdrop's sprites depend on.
#[derive(PartialEq)]
struct Hanging {
    canvas: Canvas,
    window: Vec2,
    scale_factor: f32,
    parts: Vec<Rect>,
    tint: Color,
}

fn spawn(mut commands: Commands) {
    commands.spawn(Backdrop::default());
}

/// The physical rectangle that the backdrop fills, from the window's top left corner.
fn extent(window: &Window) -> Rect {
    let whole = window.physical_size().as_vec2();
    let height = ((whole + 2.0 * MARGIN * window.scale_factor()) / SHAPE).max_element();
    let size = (SHAPE * height).ceil();
    let corner = ((whole - size) / 2.0).round();
    Rect::from_corners(corner, corner + size)
}

/// The old scenery stays until the new one has been painted, on another thread.
fn paint(
    window: Single<&Window, With<PrimaryWindow>>,
    scenery: Res<Scenery>,
    waker: Res<Waker>,
    mut backdrop: Single<&mut Backdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let size = extent(&window).size();
    let (pixels, fit) =
        if size.y <= TALLEST { (size, Fit::Exact) } else { (SHAPE * TALLEST, Fit::Scaled) };
    let picture = scenery.0.map_or(Picture::File("backdrop"), Picture::Backdrop);
    let print = Print { picture, pixels: pixels.as_uvec2() };
    if let Some(image) = backdrop.painting.as_mut().and_then(Job::take) {
        backdrop.painting = None;
        backdrop.painted = Some(Canvas { pixels: image.size_f32(), image: images.add(image) });
    }
    // One at a time, or dragging the window's edge would start one in every frame.
    if backdrop.wanted != Some(print) && backdrop.painting.is_none() {
        backdrop.wanted = Some(print);
        let work = move || rasterise(print, fit, default());
        backdrop.painting = Some(Job::new(&waker, work));
    }
}

fn hang(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    backdrop: Single<(Entity, &Backdrop)>,
    board: Option<Single<(&BoardRoot, &Visibility)>>,
    layout: Option<Res<Layout>>,
    panels: Query<(&ComputedNode, &UiGlobalTransform), With<HidesBackdrop>>,
    prefs: Res<Prefs>,
    mut hung: Local<Option<Hanging>>,
) {
    let Some(canvas) = backdrop.1.painted.clone() else { return };
    let whole = extent(&window);
    let mut parts = vec![whole];
    // A dialog hides the board and the panels alike.
    if let (Some((board, Visibility::Inherited)), Some(layout)) = (board.as_deref(), layout) {
        parts = around(layout.grid().as_rect(), whole).collect();
        for (node, place) in panels {
            let size = node.size - 2.0 * (UNDER_PANEL / node.inverse_scale_factor).round();
            let hidden = Rect::from_center_size(place.translation, size.max(Vec2::ZERO));
            parts = parts.into_iter().flat_map(|part| around(hidden, part)).collect();
        }
        parts.extend(layout.holes(&board.grid));
    }
    let light = if prefs.high_contrast { 0.04 } else { 1.0 };
    let hanging = Hanging {
        canvas,
        window: window.physical_size().as_vec2(),
        scale_factor: window.scale_factor(),
        parts,
        tint: Color::linear_rgb(light, light, light),
    };
    if hung.as_ref() == Some(&hanging) {
        return;
    }
    let Hanging { canvas, window, scale_factor, parts, tint } = hung.insert(hanging);
    let on_canvas = |point: Vec2| (point - whole.min) * canvas.pixels / whole.size();
    commands.entity(backdrop.0).despawn_children().with_children(|backdrop| {
        for part in parts {
            let sprite = Sprite {
                image: canvas.image.clone(),
                color: *tint,
                rect: Some(Rect::from_corners(on_canvas(part.min), on_canvas(part.max))),
                ..Sprite::sized(part.size() / *scale_factor)
            };
            let from_centre = (part.center() - *window / 2.0) / *scale_factor;
            backdrop.spawn((sprite, Layer::Backdrop.at(from_centre * Vec2::new(1.0, -1.0))));
        }
    });
}

/// The parts of `whole` that are outside `hidden`. A weak adapter pays for each pixel.
pub(super) fn around(hidden: Rect, whole: Rect) -> impl Iterator<Item = Rect> {
    let Rect { min, max } = hidden.intersect(whole);
    let sides = [
        Rect { max: whole.max.with_y(min.y), ..whole },
        Rect { min: whole.min.with_y(max.y), ..whole },
        Rect { min: whole.min.with_y(min.y), max: max.with_x(min.x) },
        Rect { min: min.with_x(max.x), max: whole.max.with_y(max.y) },
    ];
    sides.into_iter().map(move |side| side.intersect(whole)).filter(|side| !side.is_empty())
}
