//! Draws frames only while something moves, so that a waiting game costs no CPU.
//!
//! A system that has more to show writes [`RequestRedraw`].

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

/// A change takes a few frames to pass through states, layout and the renderer.
const TRAILING_FRAMES: u8 = 4;
/// The longest step of an animation. A slower machine plays slower rather than skipping.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// The first frames after a sleep are charged no more than this, or they would swallow a tween.
const WAKING_FRAME: Duration = Duration::from_millis(17);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Wakefulness { frames_left: TRAILING_FRAMES, frames_awake: 0 })
        .add_systems(Last, stay_awake);
}

#[derive(Resource)]
struct Wakefulness {
    frames_left: u8,
    frames_awake: u8,
}

fn stay_awake(
    mut wake: ResMut<Wakefulness>,
    mut redraws: MessageReader<RequestRedraw>,
    mut events: MessageReader<WindowEvent>,
    mut settings: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    let stirred = redraws.read().count() + events.read().count() > 0;
    wake.frames_left = if stirred { TRAILING_FRAMES } else { wake.frames_left.saturating_sub(1) };
    let awake = wake.frames_left > 0;
    wake.frames_awake = if awake { wake.frames_awake.saturating_add(1) } else { 0 };

    let mode =
        if awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(Duration::MAX) };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    time.set_max_delta(if wake.frames_awake < TRAILING_FRAMES {
        WAKING_FRAME
    } else {
        LONGEST_FRAME
    });
}
