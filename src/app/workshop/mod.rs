//! The level editor, and the shelf of the player's own levels.
//!
//! [`Editor`] holds the level. Every other module either changes it through `edit`, or shows it.

mod brush;
mod canvas;
mod chart;
mod editor;
mod figures;
mod files;
mod forms;
mod goal_form;
mod my_levels;
mod painting;
mod palette;
mod reload;
mod screen;
mod step_view;
mod templates;
mod trial;

use bevy::prelude::*;

pub use self::{
    editor::Editor,
    files::{edit_level, keep_draft},
    reload::{Purpose, open_file},
    trial::{Report, Trial, Verdict},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>()
        .add_plugins((
            screen::plugin,
            canvas::plugin,
            painting::plugin,
            trial::plugin,
            figures::plugin,
        ))
        .add_plugins((files::plugin, reload::plugin, my_levels::plugin, step_view::plugin));
}
