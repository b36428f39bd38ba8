//! The keyboard. Each action has one key that can be rebound; the arrows, Enter and Escape work too.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::InputFocus,
    prelude::*,
    reflect::enums::{DynamicEnum, DynamicVariant},
    text::EditableText,
};

use super::{Action, Actions, ReadDevices};
use crate::{app::data::Prefs, rules::Direction, store::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_systems(Update, read_keys.in_set(ReadDevices));
}

/// The action that takes the next key pressed.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<Action>);

/// The key that `action` is bound to.
pub fn key_of(action: Action, settings: &Settings) -> KeyCode {
    let named =
        |name: &String| KeyCode::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit));
    settings.keys.get(&action.name()).and_then(named).unwrap_or(match action {
        Action::Go(Direction::Up) => KeyCode::KeyW,
        Action::Go(Direction::Down) => KeyCode::KeyS,
        Action::Go(Direction::Left) => KeyCode::KeyA,
        Action::Go(Direction::Right) => KeyCode::KeyD,
        Action::Confirm => KeyCode::Space,
        Action::Back => KeyCode::KeyP,
        Action::Hint => KeyCode::KeyH,
        Action::Undo => KeyCode::KeyZ,
        Action::Redo => KeyCode::KeyY,
        Action::Try => KeyCode::KeyT,
        Action::Fullscreen => KeyCode::F11,
    })
}

/// A key's name as it is printed on a US keyboard.
pub fn key_label(key: KeyCode) -> String {
    let name = format!("{key:?}");
    ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(&name)
        .into()
}

fn fixed_action(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::ArrowUp => Action::Go(Direction::Up),
        KeyCode::ArrowDown => Action::Go(Direction::Down),
        KeyCode::ArrowLeft => Action::Go(Direction::Left),
        KeyCode::ArrowRight => Action::Go(Direction::Right),
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Escape => Action::Back,
        _ => return None,
    })
}

fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut actions: ResMut<Actions>,
    mut prefs: ResMut<Prefs>,
    mut rebinding: ResMut<Rebinding>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
) {
    let is_typing = focus.get().is_some_and(|focused| fields.contains(focused));
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let key = input.key_code;
        if let Some(action) = rebinding.0 {
            if !input.repeat {
                rebinding.0 = None;
                bind(action, key, &mut prefs);
            }
            continue;
        }
        let action = match key {
            KeyCode::ArrowLeft | KeyCode::ArrowRight if is_typing => None,
            _ if is_typing => fixed_action(key),
            _ => fixed_action(key)
                .or(Action::ALL.into_iter().find(|&action| key_of(action, &prefs) == key)),
        };
        let repeats =
            |action: &Action| matches!(action, Action::Go(_) | Action::Undo | Action::Redo);
        actions.extend(action.filter(|action| !input.repeat || repeats(action)));
    }
}

/// An action that had the key takes this one's old key, so that none is left without.
fn bind(action: Action, key: KeyCode, settings: &mut Settings) {
    if fixed_action(key).is_some() || matches!(key, KeyCode::Unidentified(_)) {
        return;
    }
    let old = key_of(action, settings);
    if let Some(other) = Action::ALL.into_iter().find(|&other| key_of(other, settings) == key) {
        settings.keys.insert(other.name(), format!("{old:?}"));
    }
    settings.keys.insert(action.name(), format!("{key:?}"));
}
