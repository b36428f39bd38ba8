//! A line that says what the button under the pointer, or with the focus, is for.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    picking::hover::Hovered,
    prelude::*,
};

use super::Phrase;
use crate::app::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tip.in_set(Stage::Fill));
}

#[derive(Component)]
pub(super) struct Tip(pub Phrase);

/// On a text node: what it says while no button has a tip to give.
#[derive(Component)]
pub struct TipLine(pub Phrase);

fn show_tip(
    tips: Query<(Entity, &Tip, &Hovered)>,
    focus: Res<InputFocus>,
    is_visible: Res<InputFocusVisible>,
    mut lines: Query<(&TipLine, &mut Phrase)>,
) {
    let is_pointed_at = |&(button, _, hovered): &(Entity, &Tip, &Hovered)| {
        if is_visible.0 { focus.get() == Some(button) } else { hovered.get() }
    };
    let tip = tips.iter().find(is_pointed_at).map(|(_, tip, _)| &tip.0);
    for (idle, mut phrase) in &mut lines {
        phrase.set_if_neq(tip.unwrap_or(&idle.0).clone());
    }
}
