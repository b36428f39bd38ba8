//! Pages fill the window, one at a time. A dialog is a page on top of another, which it hides.

use std::sync::Arc;

use bevy::{ecs::world::CommandQueue, prelude::*, window::RequestRedraw};

use super::{Deed, Phrase, column, icon_button, row, text, theme};
use crate::app::{Stage, play::BoardRoot, screen::Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_observer(|page: On<Add<Page>>, mut pages: ResMut<Pages>| pages.0.push(page.entity))
        .add_observer(|page: On<Remove<Page>>, mut pages: ResMut<Pages>| {
            pages.0.retain(|&other| other != page.entity)
        })
        .add_systems(Update, (compose, show_top_page).chain().in_set(Stage::Compose));
}

/// Where a composing function puts its nodes.
pub type Ui<'w> = ChildSpawnerCommands<'w>;

#[derive(Component, Default)]
#[require(Node, Pickable::IGNORE)]
pub struct Page {
    /// The focus is kept by name, since the entity may have been composed again.
    pub(super) focus: Option<Name>,
}

/// The open pages, bottom first.
#[derive(Resource, Default, Deref)]
pub struct Pages(Vec<Entity>);

impl Pages {
    pub fn has_dialog(&self) -> bool {
        self.len() > 1
    }
}

/// Makes its node's children. Marking it changed makes them again.
#[derive(Component, Clone)]
pub struct Composed {
    compose: Arc<dyn Fn(&World, &mut Ui) + Send + Sync>,
    pub(super) follows_buttons: bool,
}

impl Composed {
    /// Made again after each button's deed.
    pub fn live(compose: impl Fn(&World, &mut Ui) + Send + Sync + 'static) -> Self {
        Self { compose: Arc::new(compose), follows_buttons: true }
    }

    pub fn once(compose: impl Fn(&World, &mut Ui) + Send + Sync + 'static) -> Self {
        Self { follows_buttons: false, ..Self::live(compose) }
    }
}

/// A column in the middle of the window.
fn page(contents: Composed) -> impl Bundle {
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..column(16.0)
    };
    (Page::default(), whole, contents)
}

pub trait AddPage {
    /// Shows a page for as long as `state` lasts.
    fn add_page(&mut self, state: impl States + Copy, contents: Composed) -> &mut Self;
}

impl AddPage for App {
    fn add_page(&mut self, state: impl States + Copy, contents: Composed) -> &mut Self {
        self.add_systems(OnEnter(state), move |mut commands: Commands| {
            commands.spawn((page(contents.clone()), DespawnOnExit(state)));
        })
    }
}

pub fn open_dialog(world: &mut World, contents: Composed) {
    let screen = *world.resource::<State<Screen>>().get();
    world.spawn((page(contents), DespawnOnExit(screen)));
}

pub fn close_dialog(world: &mut World) {
    if let [_, .., top] = world.resource::<Pages>()[..] {
        world.despawn(top);
    }
}

/// A page's title, between the way back and whatever `aside` adds.
pub fn header(ui: &mut Ui, title: impl Into<Phrase>, back: impl Deed, aside: impl FnOnce(&mut Ui)) {
    let side =
        |justify_content| Node { flex_basis: px(0), flex_grow: 1.0, justify_content, ..row(6.0) };
    ui.spawn(Node { width: percent(100), max_width: px(880), ..row(10.0) }).with_children(|ui| {
        ui.spawn(side(JustifyContent::Start))
            .with_children(|ui| _ = icon_button("back", "ui/left", back).back().spawn(ui));
        ui.spawn(text(title, theme::TITLE));
        ui.spawn(side(JustifyContent::End)).with_children(aside);
    });
}

fn compose(world: &mut World, stale: &mut QueryState<(Entity, &Composed), Changed<Composed>>) {
    let mut due: Vec<_> =
        stale.iter(world).map(|(node, contents)| (node, contents.clone())).collect();
    while let Some((node, contents)) = due.pop() {
        // Its parent may just have been composed again.
        let Ok(mut entity) = world.get_entity_mut(node) else { continue };
        entity.despawn_children();
        let mut queue = CommandQueue::default();
        Commands::new(&mut queue, world)
            .entity(node)
            .with_children(|ui| (contents.compose)(world, ui));
        queue.apply(world);
        world.write_message(RequestRedraw);

        let mut children = world.query::<&Children>();
        let children = children.query(world);
        due.extend(
            children
                .iter_descendants(node)
                .filter_map(|inner| Some((inner, world.get::<Composed>(inner)?.clone()))),
        );
    }
}

/// The board belongs to the bottom page, so nothing ever pops up over its cells.
fn show_top_page(
    pages: Res<Pages>,
    mut roots: Query<(Entity, &mut Visibility, Has<Page>), Or<(With<Page>, With<BoardRoot>)>>,
) {
    for (root, mut visibility, is_page) in &mut roots {
        let is_shown = if is_page { pages.last() == Some(&root) } else { !pages.has_dialog() };
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
