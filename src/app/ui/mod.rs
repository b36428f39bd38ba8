//! Menus and the HUD. Each screen has a file.

mod goals;
mod hud;
mod pause;
mod result;
mod theme;
mod title;
mod widgets;
mod words;

use bevy::prelude::*;

pub use self::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, words::plugin, widgets::plugin, goals::plugin)).add_plugins((
        title::plugin,
        hud::plugin,
        pause::plugin,
        result::plugin,
    ));
}
