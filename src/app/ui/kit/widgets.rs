//! Nodes that only show something.

use std::vec;

use bevy::{ecs::spawn::SpawnRelatedBundle, prelude::*};

use super::{
    Phrase,
    theme::{self, Style},
};
use crate::app::view::{Icon, Picture, Plate};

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

/// Children in so many columns.
pub fn grid(columns: u16, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        justify_items: JustifyItems::Center,
        ..row(gap)
    }
}

/// Centred children, in `rect` of the parent.
pub fn absolute(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..column(0.0)
    }
}

/// A child for each item.
pub fn each<B: Bundle>(
    items: impl IntoIterator<Item = B>,
) -> SpawnRelatedBundle<ChildOf, SpawnIter<vec::IntoIter<B>>> {
    Children::spawn(SpawnIter(Vec::from_iter(items).into_iter()))
}

pub fn panel(width: f32, padding: f32) -> (Node, Icon) {
    (
        Node { width: px(width), padding: UiRect::all(px(padding)), ..column(10.0) },
        Icon::plate(Plate::Panel),
    )
}

/// A recess across a panel.
pub fn well() -> (Node, Icon) {
    (
        Node { width: percent(100), padding: UiRect::all(px(8)), ..column(0.0) },
        Icon::plate(Plate::Well),
    )
}

pub fn text(phrase: impl Into<Phrase>, style: Style) -> impl Bundle {
    justified(phrase.into(), style, Justify::Center)
}

pub fn left_text(phrase: impl Into<Phrase>, style: Style) -> impl Bundle {
    justified(phrase.into(), style, Justify::Left)
}

fn justified(phrase: Phrase, style: Style, justify: Justify) -> impl Bundle {
    (
        phrase,
        style,
        TextLayout::new(justify, LineBreak::WordOrCharacter),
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

/// Three sockets, with stars in so many.
pub fn stars(earned: u8, size: f32) -> impl Bundle {
    let star =
        |nth| icon(Picture::File(if nth <= earned { "ui/star" } else { "ui/star-empty" }), size);
    (row(0.0), Pickable::IGNORE, each((1..=3).map(star)))
}
