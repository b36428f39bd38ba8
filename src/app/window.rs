//! The window's size, mode and icon.

use bevy::{
    prelude::*,
    window::{
        PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints, WindowResized,
        WindowResolution,
    },
    winit::WINIT_WINDOWS,
};

use super::{
    Stage,
    data::Prefs,
    input::{Action, Actions},
    view::Picture,
};
use crate::store::{Settings, WindowSize};

const SMALLEST: UVec2 = UVec2::new(640, 480);
/// Graphics adapters refuse a larger surface.
const LARGEST: UVec2 = UVec2::splat(8192);
const ICON_PIXELS: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (remember_size, follow_settings).chain().in_set(Stage::Show))
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// The window as the player last left it.
pub fn remembered(settings: &Settings) -> Window {
    let size =
        settings.window.map_or(UVec2::new(960, 720), |size| UVec2::new(size.width, size.height));
    let size = size.clamp(SMALLEST, LARGEST);
    Window {
        title: "Blastfall".into(),
        name: Some("blastfall".into()),
        mode: mode_of(settings),
        resolution: WindowResolution::new(size.x, size.y),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x as f32,
            min_height: SMALLEST.y as f32,
            ..default()
        },
        ..default()
    }
}

fn mode_of(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn remember_size(mut resized: MessageReader<WindowResized>, mut prefs: ResMut<Prefs>) {
    let size = resized
        .read()
        .last()
        .map(|size| WindowSize { width: size.width as u32, height: size.height as u32 });
    // A minimised window reports a size of nothing.
    if size.is_some_and(|size| size.width >= SMALLEST.x && size.height >= SMALLEST.y)
        && !prefs.fullscreen
    {
        prefs.bypass_change_detection().window = size;
    }
}

fn follow_settings(
    actions: Res<Actions>,
    mut prefs: ResMut<Prefs>,
    window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if actions.contains(&Action::Fullscreen) {
        prefs.fullscreen ^= true;
    }
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode_of(&prefs));
}

fn set_icon(
    window: Single<Entity, With<PrimaryWindow>>,
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    let pixels = Picture::File("icon").rgba(UVec2::splat(ICON_PIXELS), default());
    let icon = winit::window::Icon::from_rgba(pixels, ICON_PIXELS, ICON_PIXELS).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(*window).map(|window| window.set_window_icon(icon))
    });
}
