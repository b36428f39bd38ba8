//! Which screen is showing. Setting the same one again rebuilds it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Pause>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first screen is chosen.
    #[default]
    Launching,
    Title,
    Campaign,
    Puzzles,
    FreePlay,

    Playing,
    Result,
    /// The level that was asked for cannot be read.
    BadLevel,
    MyLevels,
    Workshop,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}
