//! How much the board may move and flash, and the shake that follows a special.

use std::{mem, time::Duration};

use bevy::prelude::*;

use crate::{
    app::{
        Stage,
        data::Prefs,
        play::{Happened, tween},
    },
    rules::Event,
};

/// More than three flashes a second can set off a seizure.
const BETWEEN_FLASHES: Duration = Duration::from_millis(350);
/// In logical pixels.
const SHAKE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Comfort>()
        .add_systems(Update, (weigh.in_set(Stage::Input), shake.in_set(Stage::Act)));
}

/// What this frame's effects may do.
#[derive(Resource, Default)]
pub struct Comfort {
    pub allows_motion: bool,
    pub allows_flash: bool,
    /// Whether something bright has been shown since the last weighing.
    pub has_flashed: bool,
    last_flash: Option<Duration>,
}

fn weigh(mut comfort: ResMut<Comfort>, prefs: Res<Prefs>, time: Res<Time>) {
    if mem::take(&mut comfort.has_flashed) {
        comfort.last_flash = Some(time.elapsed());
    }
    comfort.allows_motion = !prefs.reduced_motion;
    comfort.allows_flash = comfort.allows_motion
        && comfort.last_flash.is_none_or(|last| time.elapsed() - last >= BETWEEN_FLASHES);
}

fn shake(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    comfort: Res<Comfort>,
    camera: Single<Entity, With<Camera2d>>,
) {
    for event in happened.read() {
        if let Event::Exploded(wave) = &event.0
            && !wave.volley.fired.cells().is_empty()
            && comfort.allows_motion
        {
            let reach = if wave.volley.pair.is_some() { 1.5 * SHAKE } else { SHAKE };
            commands.entity(*camera).insert(tween(0.3, move |camera: &mut Transform, t| {
                camera.translation =
                    (Vec2::new((t * 41.0).sin(), (t * 33.0).cos()) * reach * (1.0 - t)).extend(0.0);
            }));
        }
    }
}
