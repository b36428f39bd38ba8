//! Menus and the HUD. Each screen has a file.

mod advice;
mod goals;
mod hud;
mod pause;
mod problems;
mod result;
mod theme;
mod title;
mod widgets;
mod words;

use bevy::prelude::*;

pub use self::{problems::BadLevel, words::Phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, words::plugin, widgets::plugin, goals::plugin, advice::plugin))
        .add_plugins((title::plugin, hud::plugin, pause::plugin, result::plugin, problems::plugin));
}
