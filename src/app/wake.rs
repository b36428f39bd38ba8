//! Draws frames only while something moves, so that a waiting game costs no CPU.
//!
//! A system that has more to show writes [`RequestRedraw`], or [`WakeIn`] if it can wait.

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
const DEEP_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_message::<WakeIn>()
        .insert_resource(Wakefulness {
            frames_left: TRAILING_FRAMES,
            frames_awake: 0,
            wait: DEEP_SLEEP,
        })
        .add_systems(Last, stay_awake);
}

/// Asks for a frame no later than this. It must be written again in each frame that wants it.
#[derive(Message)]
pub struct WakeIn(pub Duration);

#[derive(Resource)]
struct Wakefulness {
    frames_left: u8,
    frames_awake: u8,
    /// How long the present sleep is to last.
    wait: Duration,
}

fn stay_awake(
    mut wake: ResMut<Wakefulness>,
    mut redraws: MessageReader<RequestRedraw>,
    mut events: MessageReader<WindowEvent>,
    mut alarms: MessageReader<WakeIn>,
    mut settings: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    let was_alarmed = wake.frames_left == 0 && wake.wait < DEEP_SLEEP;
    let stirred = redraws.read().count() + events.read().count() > 0 || was_alarmed;
    wake.frames_left = if stirred { TRAILING_FRAMES } else { wake.frames_left.saturating_sub(1) };
    wake.wait = alarms.read().map(|alarm| alarm.0).fold(DEEP_SLEEP, Duration::min);
    let awake = wake.frames_left > 0;
    wake.frames_awake = if awake { wake.frames_awake.saturating_add(1) } else { 0 };

    let mode =
        if awake { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(wake.wait) };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    time.set_max_delta(if wake.frames_awake < TRAILING_FRAMES {
        WAKING_FRAME
    } else {
        LONGEST_FRAME
    });
}
