//! The clock of a timed game. It stops in pause, and while the window is out of focus.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::Session;
use crate::app::{Stage, screen::Pause, wake::WakeIn};

/// The renderer reports time a frame or two late, so the first frames after a stop still carry it.
const UNCHARGED_FRAMES: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_clock.in_set(Stage::Input));
}

fn run_clock(
    session: Option<ResMut<Session>>,
    pause: Option<Res<State<Pause>>>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut frames_running: Local<u8>,
    mut wake: MessageWriter<WakeIn>,
) {
    let is_running = window.focused && pause.is_some_and(|pause| *pause == Pause::Running);
    let Some(mut session) = session.filter(|session| is_running && session.is_on_the_clock())
    else {
        *frames_running = 0;
        return;
    };
    let is_charged = *frames_running >= UNCHARGED_FRAMES;
    *frames_running = frames_running.saturating_add(1);
    session.pass_time(if is_charged { time.delta() } else { Duration::ZERO });
    // The display changes once a second, and nothing else needs a frame.
    let left = session.time_left().unwrap_or_default();
    wake.write(WakeIn(Duration::from_nanos(left.subsec_nanos().into())));
}
