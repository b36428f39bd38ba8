//! The keyboard.

use bevy::{input::common_conditions::input_just_pressed, prelude::*};

use crate::app::{Stage, screen::Pause};

pub(super) fn plugin(app: &mut App) {
    let pause_key = input_just_pressed(KeyCode::Escape).or_else(input_just_pressed(KeyCode::KeyP));
    app.add_systems(Update, toggle_pause.in_set(Stage::Input).run_if(pause_key));
}

fn toggle_pause(pause: If<Res<State<Pause>>>, mut next: ResMut<NextState<Pause>>) {
    next.set(match pause.get() {
        Pause::Running => Pause::Paused,
        Pause::Paused => Pause::Running,
    });
}
