//! The window. Imports point one way: `workshop` → `ui` → `input`, `view` → `play`.

pub mod crash;
pub mod data;
mod engine;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
pub mod input;
pub mod job;
pub mod launch;
pub mod opening;
pub mod play;
pub mod screen;
pub mod trace;
pub mod ui;
pub mod view;
pub mod wake;
mod window;
pub mod workshop;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use self::screen::Pause;

/// The whole game. It leaves Bevy's own plugins to the caller, so that tests can run it headless.
pub fn plugin(app: &mut App) {
    app.add_plugins((TweeningPlugin, wake::plugin, data::plugin, screen::plugin, window::plugin))
        .add_plugins((
            play::plugin,
            input::plugin,
            view::plugin,
            ui::plugin,
            workshop::plugin,
            trace::plugin,
        ))
        .add_plugins(run_in_one_thread)
        .configure_sets(
            Update,
            (
                (
                    Stage::Input,
                    Stage::Command,
                    Stage::Act,
                    Stage::Animate,
                    Stage::Advance,
                    Stage::Show,
                    Stage::Compose,
                    Stage::Fill,
                    Stage::Finish,
                )
                    .chain(),
                (Stage::Act, Stage::Advance).run_if(in_state(Pause::Running)),
                Stage::Animate.run_if(not(in_state(Pause::Paused))),
                AnimationSystem::AnimationUpdate.in_set(Stage::Animate),
            ),
        );
}

/// Each system takes microseconds, which is less than it costs to hand it to another thread.
fn run_in_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The order of work in a frame. `Act`, `Animate` and `Advance` stop while the game is paused.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Devices become intents.
    Input,
    /// The button that was pressed does its deed.
    Command,
    /// Intents become moves, and tile states become tweens.
    Act,
    /// Tweens and particles move.
    Animate,
    /// The phase ends if no tile is busy.
    Advance,
    /// Pictures catch up, and pages that are out of date are marked.
    Show,
    /// Those pages are made again.
    Compose,
    /// Text that follows the game is filled in.
    Fill,
    /// Phrases are spelt and styled, and pictures are painted.
    Finish,
}
