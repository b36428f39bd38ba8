//! A file for each screen, and for each dialog that several of them open.

mod campaign;
mod codes;
mod free_play;
mod help;
mod keys;
mod missed_chance;
mod notices;
mod pause;
mod problems;
mod puzzles;
mod result;
mod settings;
mod title;

use bevy::prelude::*;

pub use self::problems::{BadLevel, quoted};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        campaign::plugin,
        puzzles::plugin,
        free_play::plugin,
        keys::plugin,
    ))
    .add_plugins((
        pause::plugin,
        result::plugin,
        missed_chance::plugin,
        problems::plugin,
        notices::plugin,
    ));
}
