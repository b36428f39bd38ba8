//! Entering a game's code, and copying one.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    app::{
        play::{Session, start_mode},
        ui::{
            kit::{Phrase, Prompt, Toast, Ui, button},
            offer_game,
        },
    },
    store::{CodeError, GameCode},
    text::printable,
};

pub fn enter(world: &mut World) {
    let read = |line: &str| {
        line.parse::<GameCode>().map_err(|error| match error {
            CodeError::BadCharacter(character) => Phrase::key("code-bad-character")
                .text("character", printable(&character.to_string())),
            CodeError::WrongLength => "code-wrong-length".into(),
            CodeError::Mistyped => "code-mistyped".into(),
            CodeError::UnknownGame => "code-unknown-game".into(),
        })
    };
    Prompt { title: "code".into(), text: String::new(), read }.open(
        world,
        |world, GameCode { mode, seed }| {
            offer_game(world, mode.slot(), move |world| start_mode(world, mode, Some(seed)));
        },
    );
}

/// A button that shows the game's code and copies it, if the game has one.
pub fn copy_button(ui: &mut Ui, session: &Session) {
    let Some(code) = session.run().code().map(|code| code.to_string()) else { return };
    let label = Phrase::Verbatim(code.clone());
    let copy = move |world: &mut World| {
        let toast = match world.resource_mut::<Clipboard>().set_text(&code) {
            Ok(()) => Toast::News(Phrase::key("code-copied").text("code", &code)),
            Err(_) => Toast::Warning(Phrase::key("code-not-copied").text("code", &code)),
        };
        world.trigger(toast);
    };
    button("copy-code", copy).label(label).icon("ui/copy").small().spawn(ui);
}
