//! Tells the player what has gone wrong with their saves.

use bevy::prelude::*;

use crate::{
    app::{
        Stage,
        data::Saves,
        ui::kit::{Phrase, Toast},
    },
    store::Notice,
    text::brief,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.in_set(Stage::Show));
}

fn announce(mut commands: Commands, saves: Res<Saves>) {
    let phrases = saves.take_notices().into_iter().map(phrase_for);
    let both =
        |first, second| Phrase::key("two-lines").phrase("first", first).phrase("second", second);
    if let Some(all) = phrases.reduce(both) {
        commands.trigger(Toast::Warning(all));
    }
}

fn phrase_for(notice: Notice) -> Phrase {
    let about = |key, file: std::path::PathBuf| {
        Phrase::key(key)
            .text("file", brief(&file.file_name().unwrap_or_default().to_string_lossy(), 40))
    };
    match notice {
        Notice::Restored { file } => about("notice-restored", file),
        Notice::SetAside { file } => about("notice-set-aside", file),
        Notice::Newer { file } => about("notice-newer", file),
        Notice::CannotSave { reason } => {
            Phrase::key("cannot-save").text("reason", brief(&reason, 70))
        }
        Notice::SecondCopy => "notice-second-copy".into(),
    }
}
