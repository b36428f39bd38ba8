//! The one palette, font and scale of the interface.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::app::{Stage, play::ui_scale};

pub const INK: Color = Color::srgb(1.0, 0.98, 0.95);
pub const SOFT_INK: Color = Color::srgb(0.76, 0.72, 0.95);
pub const GOLD: Color = Color::srgb(1.0, 0.83, 0.38);
pub const DANGER: Color = Color::srgb(1.0, 0.45, 0.4);
pub const SHADOW: Color = Color::srgba(0.05, 0.02, 0.12, 0.75);

/// A size and a colour of text.
#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub colour: Color,
}

pub const HEADING: Style = Style { size: 48.0, colour: GOLD };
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
}

pub(super) fn plugin(app: &mut App) {
    let font =
        Font::from_bytes(include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf").to_vec());
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts.insert(AssetId::default(), font).expect("the default id is always valid");
    app.add_systems(Update, scale_to_window.in_set(Stage::Show));
}

fn scale_to_window(window: Single<&Window, With<PrimaryWindow>>, scale: ResMut<UiScale>) {
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(ui_scale(&window));
}
