//! The window. Imports point one way: `ui` → `input`, `view` → `play`.

pub mod input;
pub mod launch;
pub mod play;
pub mod screen;
pub mod trace;
pub mod ui;
pub mod view;
mod wake;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use self::screen::Pause;

/// The whole game. It leaves Bevy's own plugins to the caller, so that tests can run it headless.
pub fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .add_plugins((screen::plugin, play::plugin, input::plugin, view::plugin, ui::plugin))
        .add_plugins((trace::plugin, wake::plugin))
        .configure_sets(
            Update,
            (
                (Stage::Input, Stage::Act, Stage::Animate, Stage::Advance, Stage::Show).chain(),
                (Stage::Act, Stage::Animate, Stage::Advance).run_if(in_state(Pause::Running)),
                AnimationSystem::AnimationUpdate.in_set(Stage::Animate),
            ),
        );
}

/// The order of work in a frame. The middle three stop while the game is paused.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Devices become intents.
    Input,
    /// Intents become moves, and tile states become tweens.
    Act,
    /// Tweens and particles move.
    Animate,
    /// The phase ends if no tile is busy.
    Advance,
    /// Pictures and text catch up.
    Show,
}
