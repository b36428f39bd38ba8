//! Gamepads.

use std::thread;

use bevy::{gilrs::GilrsPlugin, math::CompassQuadrant, prelude::*, window::RequestRedraw};

use super::{Action, Actions, ReadDevices, Rebinding};
use crate::{app::wake::Waker, rules::Direction};

const BUTTONS: [(GamepadButton, Action); 7] = [
    (GamepadButton::South, Action::Confirm),
    (GamepadButton::East, Action::Back),
    (GamepadButton::Start, Action::Back),
    (GamepadButton::North, Action::Hint),
    (GamepadButton::LeftTrigger, Action::Undo),
    (GamepadButton::RightTrigger, Action::Redo),
    (GamepadButton::West, Action::Try),
];
/// How far a stick must lean to count as a direction.
const LEAN: f32 = 0.55;
/// In seconds: the wait before a held direction repeats, and between its repeats.
const FIRST_REPEAT: f32 = 0.35;
const NEXT_REPEAT: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_gamepads.in_set(ReadDevices));
    if app.is_plugin_added::<GilrsPlugin>() {
        app.add_systems(Startup, wake_for_gamepads);
    }
}

/// Gamepads do not wake a window's event loop, so a thread sleeps on them and wakes it.
fn wake_for_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

struct Held {
    direction: Direction,
    repeats_in: f32,
}

fn read_gamepads(
    gamepads: Query<&Gamepad>,
    time: Res<Time>,
    mut held: Local<Option<Held>>,
    mut actions: ResMut<Actions>,
    mut rebinding: ResMut<Rebinding>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (button, action) in BUTTONS {
        if gamepads.iter().any(|gamepad| gamepad.just_pressed(button)) {
            // A player with no keyboard must be able to get out of "press a key".
            if rebinding.0.is_some() { rebinding.0 = None } else { actions.push(action) }
        }
    }

    let lean = gamepads
        .iter()
        .map(|gamepad| gamepad.dpad() + gamepad.left_stick())
        .find(|lean| lean.length() >= LEAN);
    let Some(way) = lean.and_then(|lean| Dir2::new(lean).ok()) else {
        *held = None;
        return;
    };
    redraw.write(RequestRedraw);
    let direction = match CompassQuadrant::from(way) {
        CompassQuadrant::North => Direction::Up,
        CompassQuadrant::South => Direction::Down,
        CompassQuadrant::West => Direction::Left,
        CompassQuadrant::East => Direction::Right,
    };
    let repeats_in = match held.as_mut().filter(|held| held.direction == direction) {
        None => FIRST_REPEAT,
        Some(held) if held.repeats_in > 0.0 => return held.repeats_in -= time.delta_secs(),
        Some(_) => NEXT_REPEAT,
    };
    *held = Some(Held { direction, repeats_in });
    actions.push(Action::Go(direction));
}
