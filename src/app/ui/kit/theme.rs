//! The one palette and scale of the interface.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::app::{Stage, data::Prefs, play::ui_scale};

pub const INK: Color = Color::srgb(1.0, 0.98, 0.95);
pub const SOFT_INK: Color = Color::srgb(0.76, 0.72, 0.95);
pub const GOLD: Color = Color::srgb(1.0, 0.83, 0.38);
pub const DANGER: Color = Color::srgb(1.0, 0.45, 0.4);
pub const FOCUS: Color = Color::srgb(0.45, 1.0, 1.0);
pub const SHADOW: Color = Color::srgba(0.05, 0.02, 0.12, 0.75);

/// A size and a colour of text, before the player's settings have had their say.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(TextFont, TextColor)]
pub struct Style {
    pub size: f32,
    pub colour: Color,
}

pub const HEADING: Style = Style { size: 48.0, colour: GOLD };
pub const TITLE: Style = Style { size: 36.0, colour: GOLD };
pub const NUMBER: Style = Style { size: 36.0, colour: INK };
pub const LABEL: Style = Style { size: 26.0, colour: INK };
pub const FIGURE: Style = Style { size: 23.0, colour: INK };
pub const BODY: Style = Style { size: 20.0, colour: INK };
pub const CAPTION: Style = Style { size: 18.0, colour: SOFT_INK };
pub const SMALL: Style = Style { size: 16.0, colour: SOFT_INK };

impl Style {
    pub const fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    /// Small text gains most from a larger setting. Large text is easy to read already, and has no room.
    fn size_at(self, text_size: f32) -> f32 {
        (self.size * text_size).min(self.size.max(LABEL.size)).round()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (scale_to_window.in_set(Stage::Show), restyle.in_set(Stage::Finish)));
}

fn scale_to_window(window: Single<&Window, With<PrimaryWindow>>, scale: ResMut<UiScale>) {
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(ui_scale(&window));
}

fn restyle(prefs: Res<Prefs>, mut texts: Query<(Ref<Style>, &mut TextFont, &mut TextColor)>) {
    for (style, font, mut colour) in &mut texts {
        if style.is_changed() || prefs.is_changed() {
            let size = FontSize::Px(style.size_at(prefs.text_size));
            font.map_unchanged(|font| &mut font.font_size).set_if_neq(size);
            colour.0 =
                if prefs.high_contrast && style.colour == SOFT_INK { INK } else { style.colour };
        }
    }
}
