//! The kit that every screen is built from.
//!
//! A screen is a [`Page`] whose contents are [`Composed`] by a plain function of the world. A button
//! holds a [`Deed`], and after one has run the page is composed again.

mod atlases;
mod buttons;
mod controls;
mod dialogs;
mod focus;
mod fonts;
mod locale;
mod pages;
mod phrase;
pub mod theme;
mod tips;
mod toast;
mod token;
mod widgets;

use bevy::prelude::*;

pub use self::{
    buttons::{Deed, Usable, button, go_to, icon_button},
    controls::{Step, choices, labelled, readout, stepper, switch},
    dialogs::{Answer, Prompt, ask},
    fonts::font_files,
    locale::Locales,
    pages::{AddPage, Composed, Page, Pages, Ui, close_dialog, header, open_dialog},
    phrase::Phrase,
    tips::TipLine,
    toast::Toast,
    token::{marks_token, token},
    widgets::{absolute, column, each, grid, icon, left_text, panel, row, stars, text, well},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, atlases::plugin, theme::plugin, locale::plugin, pages::plugin))
        .add_plugins((
            buttons::plugin,
            focus::plugin,
            dialogs::plugin,
            tips::plugin,
            toast::plugin,
        ));
}
