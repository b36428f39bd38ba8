//! Buttons, and what pressing them does.

use std::{borrow::Cow, sync::Arc};

use bevy::{
    picking::{
        hover::Hovered,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    state::state::FreelyMutableState,
    ui::{Pressed, auto_directional_navigation::AutoDirectionalNavigation},
    ui_widgets::{Activate, Button},
    window::RequestRedraw,
};

use super::{
    Composed, Phrase, Ui, icon, row, text,
    theme::{self, Style},
    tips::Tip,
};
use crate::{
    app::{
        Stage,
        screen::Screen,
        view::{Icon, Picture, Plate, Speaker},
    },
    synth::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activated>().add_observer(note_activation).add_systems(
        Update,
        (
            finish_quick_clicks.in_set(Stage::Input),
            run_deed.in_set(Stage::Command),
            show_state.after(Stage::Compose),
        ),
    );
}

/// What a button does.
pub trait Deed: Fn(&mut World) + Send + Sync + 'static {}
impl<F: Fn(&mut World) + Send + Sync + 'static> Deed for F {}

/// A deed that moves to `state`.
pub fn go_to<S: FreelyMutableState>(state: S) -> impl Deed {
    move |world: &mut World| world.resource_mut::<NextState<S>>().set(state.clone())
}

#[derive(Component, Clone)]
struct Does(Arc<dyn Deed>);

/// A button that is not usable is dim, but keeps its place and can hold the focus.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Usable(pub bool);

/// The button that Escape presses.
#[derive(Component)]
pub(super) struct WayBack;

/// Where the focus starts.
#[derive(Component)]
pub(super) struct FirstFocus;

/// A button that is yet to be spawned.
#[must_use]
pub struct ButtonPlan {
    name: Cow<'static, str>,
    deed: Arc<dyn Deed>,
    plate: Option<Plate>,
    picture: Option<Picture>,
    label: Option<Phrase>,
    tip: Option<Phrase>,
    style: Style,
    size: Vec2,
    is_usable: bool,
    is_first: bool,
    is_way_back: bool,
}

/// A menu's button. Its name is the key of its label.
pub fn button(name: impl Into<Cow<'static, str>>, deed: impl Deed) -> ButtonPlan {
    let name = name.into();
    ButtonPlan {
        label: Some(Phrase::key(name.clone())),
        name,
        deed: Arc::new(deed),
        plate: Some(Plate::Button),
        picture: None,
        tip: None,
        style: theme::LABEL,
        size: Vec2::new(280.0, 56.0),
        is_usable: true,
        is_first: false,
        is_way_back: false,
    }
}

pub fn icon_button(
    name: impl Into<Cow<'static, str>>,
    file: &'static str,
    deed: impl Deed,
) -> ButtonPlan {
    button(name, deed).unlabelled().icon(file).sized(52.0, 50.0)
}

impl ButtonPlan {
    /// The one that a player most likely wants.
    pub fn main(self) -> Self {
        self.main_if(true)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { Self { plate: Some(Plate::MainButton), is_first: true, ..self } } else { self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { Self { plate: Some(Plate::Chosen), ..self } } else { self }
    }

    pub fn plate(self, plate: Option<Plate>) -> Self {
        Self { plate, ..self }
    }

    pub fn back(self) -> Self {
        Self { is_way_back: true, ..self }
    }

    pub fn usable(self, is_usable: bool) -> Self {
        Self { is_usable, ..self }
    }

    pub fn icon(self, file: &'static str) -> Self {
        self.picture(Picture::File(file))
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn label(self, label: impl Into<Phrase>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// What it is for, to be shown on the page's [`TipLine`](super::TipLine).
    pub fn tip(self, tip: impl Into<Phrase>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    pub fn unlabelled(self) -> Self {
        Self { label: None, ..self }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style: style.coloured(theme::INK), ..self }
    }

    /// The least size. A long label makes it larger.
    pub fn sized(self, width: f32, height: f32) -> Self {
        Self { size: Vec2::new(width, height), ..self }
    }

    /// For a row of several.
    pub fn small(self) -> Self {
        self.sized(120.0, 48.0).styled(theme::BODY)
    }

    pub fn spawn<'a>(self, ui: &'a mut Ui) -> EntityCommands<'a> {
        let sides = px(if self.label.is_some() { self.style.size / 2.0 } else { 0.0 });
        // The plate's lip takes up its foot, so its contents sit a little high.
        let lip = px(if self.plate.is_some() { 5 } else { 0 });
        let mut button = ui.spawn((
            Button,
            Name::new(self.name),
            Does(self.deed),
            Usable(self.is_usable),
            Hovered::default(),
            AutoDirectionalNavigation::default(),
            Node {
                min_width: px(self.size.x),
                min_height: px(self.size.y),
                padding: UiRect::new(sides, sides, px(0), lip),
                border_radius: BorderRadius::all(px(14)),
                flex_shrink: 0.0,
                ..row(8.0)
            },
        ));
        button.insert_if(FirstFocus, || self.is_first).insert_if(WayBack, || self.is_way_back);
        if let Some(tip) = self.tip {
            button.insert(Tip(tip));
        }
        if let Some(plate) = self.plate {
            button.insert(Icon::plate(plate));
        }
        if let Some(picture) = self.picture {
            button.with_child(icon(picture, (self.size.min_element() * 0.54).round()));
        }
        if let Some(label) = self.label {
            button.with_child(text(label, self.style));
        }
        button
    }
}

/// The button that is due. Enter reaches one both as a key and as an action, and counts once.
#[derive(Resource, Default)]
struct Activated(Option<Entity>);

fn note_activation(
    activate: On<Activate>,
    buttons: Query<&Usable>,
    mut activated: ResMut<Activated>,
) {
    if buttons.get(activate.entity) == Ok(&Usable(true)) {
        activated.0 = Some(activate.entity);
    }
}

/// Bevy misses the release of a pointer that arrives, presses and lets go within one frame.
fn finish_quick_clicks(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    stuck: Query<Entity, With<Pressed>>,
) {
    let last = inputs
        .read()
        .filter(|input| matches!(input.action, PointerAction::Press(_) | PointerAction::Release(_)))
        .last();
    if last.is_some_and(|input| matches!(input.action, PointerAction::Release(_))) {
        for entity in &stuck {
            commands.entity(entity).remove::<Pressed>().trigger(|entity| Activate { entity });
        }
    }
}

/// Deeds wait until every device has been read, so that the key which ran one reaches nothing else.
fn run_deed(world: &mut World, nodes: &mut QueryState<&mut Composed>) {
    // Its page may have closed or been covered since the press, and then it must do nothing.
    let button = world.resource_mut::<Activated>().0.take();
    let shown = button.filter(|&button| {
        world.get::<InheritedVisibility>(button).is_some_and(|shown| shown.get())
    });
    let Some(Does(deed)) = shown.and_then(|button| world.get(button).cloned()) else { return };
    world.resource::<Speaker>().play(Sound::Click);
    deed(world);
    world.flush();
    world.write_message(RequestRedraw);
    if matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        nodes
            .iter_mut(world)
            .filter(|node| node.follows_buttons)
            .for_each(|mut node| node.set_changed());
    }
}

fn show_state(
    buttons: Query<(Entity, &Hovered, Has<Pressed>, Ref<Usable>), With<Icon>>,
    children: Query<&Children>,
    mut images: Query<(&mut ImageNode, &mut UiTransform)>,
) {
    for (button, hovered, is_pressed, usable) in &buttons {
        let (light, sink) = match (usable.0, is_pressed, hovered.get()) {
            (false, ..) => (0.3, 0.0),
            (_, true, _) => (0.8, 2.0),
            (.., true) => (1.35, 0.0),
            _ => (1.0, 0.0),
        };
        let colour = Color::linear_rgb(light, light, light);
        if let Ok((mut image, mut transform)) = images.get_mut(button)
            && image.color != colour
        {
            (image.color, transform.translation.y) = (colour, px(sink));
        }
        if usable.is_changed() {
            let mut pictures = images.iter_many_mut(children.iter_descendants(button)).matched();
            while let Some((mut picture, _)) = pictures.fetch_next() {
                picture.color = Color::WHITE.with_alpha(if usable.0 { 1.0 } else { 0.35 });
            }
        }
    }
}
