//! Working a page with keys or a gamepad.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::DirectionalNavigationPlugin,
    },
    math::CompassOctant,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    ui_widgets::Activate,
};

use super::{
    Page, Pages,
    buttons::{FirstFocus, WayBack},
    theme,
};
use crate::{
    app::{
        Stage,
        input::{Action, Actions},
        screen::Pause,
    },
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .insert_resource(InputFocusVisible(false))
        .add_systems(
            Update,
            (
                // While a board is in play, the keys are the board's.
                (navigate, remember)
                    .chain()
                    .in_set(Stage::Input)
                    .run_if(not(in_state(Pause::Running))),
                (restore, draw_ring).chain().after(Stage::Compose),
            ),
        );
}

#[derive(SystemParam)]
struct TopPage<'w, 's> {
    pages: Res<'w, Pages>,
    children: Query<'w, 's, &'static Children>,
    controls: Query<'w, 's, Control, With<AutoDirectionalNavigation>>,
}

#[derive(bevy::ecs::query::QueryData)]
struct Control {
    entity: Entity,
    name: &'static Name,
    is_first: Has<FirstFocus>,
    is_way_back: Has<WayBack>,
}

impl TopPage<'_, '_> {
    fn find(&self, test: impl Fn(&ControlItem) -> bool) -> Option<Entity> {
        let nodes = self.children.iter_descendants_depth_first(*self.pages.last()?);
        self.controls.iter_many(nodes).matched().find(test).map(|control| control.entity)
    }
}

fn navigate(
    mut commands: Commands,
    actions: Res<Actions>,
    mut pointers: MessageReader<PointerInput>,
    mut navigator: AutoDirectionalNavigator,
    mut is_visible: ResMut<InputFocusVisible>,
    page: TopPage,
) {
    if pointers.read().filter(|input| matches!(input.action, PointerAction::Press(_))).count() > 0 {
        is_visible.0 = false;
    }
    for action in actions.iter() {
        is_visible.0 |= matches!(action, Action::Go(_) | Action::Confirm);
        let pressed = match action {
            Action::Confirm => navigator.input_focus(),
            Action::Back => page.find(|control| control.is_way_back),
            Action::Go(direction) => {
                // At the edge of the page the focus stays where it is.
                let _ = navigator.navigate(match direction {
                    Direction::Up => CompassOctant::North,
                    Direction::Down => CompassOctant::South,
                    Direction::Left => CompassOctant::West,
                    Direction::Right => CompassOctant::East,
                });
                None
            }
            _ => None,
        };
        if let Some(entity) = pressed {
            commands.trigger(Activate { entity });
        }
    }
}

fn remember(focus: Res<InputFocus>, top: TopPage, mut pages: Query<&mut Page>) {
    if let Some(control) = top
        .find(|control| Some(control.entity) == focus.get())
        .and_then(|focused| top.controls.get(focused).ok())
        && let Some(mut page) = top.pages.last().and_then(|&page| pages.get_mut(page).ok())
        && page.focus.as_ref() != Some(control.name)
    {
        page.focus = Some(control.name.clone());
    }
}

/// Keeps the focus on the top page: where it last was, else on the main button, else on the first.
fn restore(
    mut focus: ResMut<InputFocus>,
    top: TopPage,
    pages: Query<&Page>,
    pause: Option<Res<State<Pause>>>,
) {
    let last = top.pages.last().and_then(|&page| pages.get(page).ok()?.focus.as_ref());
    let wanted = if pause.is_some_and(|pause| *pause == Pause::Running) {
        None
    } else {
        top.find(|control| Some(control.name) == last)
            .or_else(|| top.find(|control| control.is_first))
            .or_else(|| top.find(|control| !control.is_way_back))
    };
    match wanted {
        _ if wanted == focus.get() => {}
        Some(control) => focus.set(control, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn draw_ring(
    mut commands: Commands,
    focus: Res<InputFocus>,
    is_visible: Res<InputFocusVisible>,
    mut ringed: Local<Option<Entity>>,
) {
    let wanted = focus.get().filter(|_| is_visible.0);
    if wanted != *ringed {
        if let Some(mut old) = ringed.and_then(|old| commands.get_entity(old).ok()) {
            old.remove::<Outline>();
        }
        if let Some(new) = wanted {
            commands.entity(new).insert(Outline::new(px(3), px(0), theme::FOCUS));
        }
        *ringed = wanted;
    }
}
