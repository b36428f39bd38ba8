//! The kit that every screen is built from.

use std::vec;

use bevy::{
    ecs::{spawn::SpawnRelatedBundle, system::IntoObserverSystem},
    picking::hover::Hovered,
    prelude::*,
    ui::Pressed,
    ui_widgets::{Activate, Button, observe},
};

use super::{
    Phrase,
    theme::{self, Style},
};
use crate::app::{
    Stage,
    view::{Icon, Picture, Plate},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_button_state.in_set(Stage::Show));
}

/// A column in the middle of the window, which lasts as long as `state`.
pub fn screen(state: impl States) -> impl Bundle {
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..column(20.0)
    };
    (whole, Pickable::IGNORE, DespawnOnExit(state))
}

/// Centred children, one under another.
pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, ..row(gap) }
}

/// Centred children, side by side.
pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// A child for each item.
pub fn each<B: Bundle>(
    items: impl IntoIterator<Item = B>,
) -> SpawnRelatedBundle<ChildOf, SpawnIter<vec::IntoIter<B>>> {
    Children::spawn(SpawnIter(Vec::from_iter(items).into_iter()))
}

pub fn panel(width: f32, padding: f32) -> impl Bundle {
    (
        Node { width: px(width), padding: UiRect::all(px(padding)), ..column(12.0) },
        Icon::plate(Plate::Panel),
    )
}

/// A recess across a panel.
pub fn well() -> impl Bundle {
    (
        Node { width: percent(100), padding: UiRect::axes(px(8), px(10)), ..column(0.0) },
        Icon::plate(Plate::Well),
    )
}

pub fn text(phrase: impl Into<Phrase>, style: Style) -> impl Bundle {
    (
        phrase.into(),
        TextFont::from_font_size(style.size),
        TextColor(style.colour),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
        TextShadow { offset: Vec2::new(0.0, style.size / 16.0), color: theme::SHADOW },
        Pickable::IGNORE,
    )
}

pub fn icon(picture: Picture, size: f32) -> impl Bundle {
    (
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        Icon(picture),
        Pickable::IGNORE,
    )
}

/// A button with nothing on it yet.
pub fn pressable<M: Send + Sync + 'static>(
    plate: Plate,
    node: Node,
    action: impl IntoObserverSystem<Activate, (), M> + Sync,
) -> impl Bundle {
    // The plate's lip takes up its foot, so its contents sit a little high.
    let node = Node { padding: UiRect { bottom: px(5), ..node.padding }, flex_shrink: 0.0, ..node };
    (Button, Hovered::default(), node, Icon::plate(plate), observe(action))
}

/// A menu's button.
pub fn button<M: Send + Sync + 'static>(
    plate: Plate,
    label: &'static str,
    action: impl IntoObserverSystem<Activate, (), M> + Sync,
) -> impl Bundle {
    let node = Node { width: px(280), height: px(58), ..row(10.0) };
    (pressable(plate, node, action), Name::new(label), children![text(label, theme::LABEL)])
}

/// An action that moves to `state`.
pub fn go_to<S: bevy::state::state::FreelyMutableState>(
    state: S,
) -> impl Fn(On<Activate>, ResMut<NextState<S>>) {
    move |_, mut next| next.set(state.clone())
}

fn show_button_state(
    mut buttons: Query<(&Hovered, Has<Pressed>, &mut ImageNode, &mut UiTransform), With<Button>>,
) {
    for (hovered, is_pressed, mut image, mut transform) in &mut buttons {
        let (light, sink) = match (is_pressed, hovered.get()) {
            (true, _) => (0.8, 2.0),
            (false, true) => (1.35, 0.0),
            (false, false) => (1.0, 0.0),
        };
        let colour = Color::linear_rgb(light, light, light);
        if image.color != colour {
            image.color = colour;
            transform.translation.y = px(sink);
        }
    }
}
