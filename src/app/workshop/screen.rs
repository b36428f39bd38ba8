//! The workshop's page: a bar along the top, the forms on the left, and the playtest on the right.

use bevy::prelude::*;

use super::{
    Editor, brush::Tools, editor::edit, figures, files, forms, goal_form, painting, palette,
    trial::SOLVED_SEED,
};
use crate::{
    app::{
        Stage,
        data::Prefs,
        input::{Action, Actions, key_label, key_of},
        play::{FirstSeed, Role, Session, StartGame, Surround},
        screen::{Pause, Screen},
        ui::{
            kit::{
                AddPage, Composed, Pages, Phrase, TipLine, Ui, button, column, go_to, grid,
                icon_button, panel, row, text, theme,
            },
            name_of,
        },
    },
    store::{Mode, Run},
};

const FORMS_WIDTH: f32 = 272.0;
const FIGURES_WIDTH: f32 = 248.0;
const GAP: f32 = 6.0;
/// The bar starts below the line that news is shown on.
const BAR: std::ops::Range<f32> = 36.0..92.0;
const UNDER_BOARD: f32 = 120.0;
pub const SURROUND: Surround = Surround {
    top_left: Vec2::new(FORMS_WIDTH + GAP, BAR.end),
    bottom_right: Vec2::new(FIGURES_WIDTH + GAP, UNDER_BOARD),
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Tab::Paint)
        .add_page(Screen::Workshop, Composed::once(compose))
        .add_systems(
            Update,
            (
                shortcuts.in_set(Stage::Input).run_if(in_state(Screen::Workshop)),
                back_to_editing
                    .in_set(Stage::Input)
                    .run_if(in_state(Pause::Running).or_else(in_state(Screen::Result))),
                follow_editor.in_set(Stage::Show).run_if(resource_changed::<Editor>),
            ),
        );
}

#[derive(Resource, Clone, Copy, PartialEq)]
enum Tab {
    Paint,
    Rules,
    Goals,
    Extras,
}

/// A node that a stroke or a shortcut may put out of date.
#[derive(Component)]
struct FollowsEditor;

fn follow_editor(mut nodes: Query<&mut Composed, With<FollowsEditor>>) {
    nodes.iter_mut().for_each(|mut node| node.set_changed());
}

fn compose(_: &World, ui: &mut Ui) {
    let placed = |node: Node| Node { position_type: PositionType::Absolute, ..node };
    let side = |width| {
        let (node, plate) = panel(width, 15.0);
        (
            placed(Node {
                top: px(BAR.end),
                bottom: px(GAP),
                row_gap: px(6),
                justify_content: JustifyContent::Start,
                ..node
            }),
            plate,
        )
    };
    let bar_node = placed(Node { top: px(BAR.start), left: px(GAP), right: px(GAP), ..row(6.0) });
    ui.spawn((bar_node, FollowsEditor, Composed::live(bar)));
    let (node, plate) = side(FORMS_WIDTH);
    ui.spawn((Node { left: px(GAP), ..node }, plate, FollowsEditor, Composed::live(form)));
    let (node, plate) = side(FIGURES_WIDTH);
    ui.spawn((
        Node { right: px(GAP), ..node },
        plate,
        FollowsEditor,
        Composed::live(figures::compose),
    ));
    ui.spawn(painting::cell_buttons());

    let (left, right) = (px(SURROUND.top_left.x + GAP), px(SURROUND.bottom_right.x + GAP));
    let foot =
        placed(Node { left, right, bottom: px(GAP), height: px(UNDER_BOARD), ..column(4.0) });
    let tip = |world: &World, ui: &mut Ui| {
        let idle = palette::describe(world.resource::<Tools>().brush);
        ui.spawn((text(idle.clone(), theme::SMALL.coloured(theme::INK)), TipLine(idle)));
    };
    ui.spawn((
        foot,
        Pickable::IGNORE,
        children![figures::problems(), (column(0.0), Composed::live(tip))],
    ));
}

fn bar(world: &World, ui: &mut Ui) {
    let editor = world.resource::<Editor>();
    let keyed = |name: &'static str, action| {
        Phrase::key(name).text("key", key_label(key_of(action, world.resource::<Prefs>())))
    };
    icon_button("back", "ui/left", go_to(Screen::MyLevels)).tip("to-my-levels").back().spawn(ui);
    let rename = |world: &mut World| {
        let name = world.resource::<Editor>().level().name.clone();
        files::name_prompt(name).open(world, |world, name| edit(world, |level| level.name = name));
    };
    button("name", rename)
        .label(name_of(Mode::Custom, editor.level()))
        .icon("ui/pencil")
        .tip("rename")
        .small()
        .sized(214.0, 50.0)
        .spawn(ui);
    ui.spawn(Node { flex_grow: 1.0, ..default() });
    icon_button("undo", "ui/undo", |world| world.resource_mut::<Editor>().undo())
        .tip(keyed("undo-about", Action::Undo))
        .usable(editor.can_undo())
        .spawn(ui);
    icon_button("redo", "ui/redo", |world| world.resource_mut::<Editor>().redo())
        .tip(keyed("redo-about", Action::Redo))
        .usable(editor.can_redo())
        .spawn(ui);
    let is_on_disk = editor.file.is_some() && !editor.is_unsaved();
    button("save", files::save)
        .label(if is_on_disk { "saved" } else { "save" })
        .icon("ui/save")
        .chosen(is_on_disk)
        .small()
        .sized(120.0, 50.0)
        .spawn(ui);
    button("try-it", try_it)
        .icon("ui/play")
        .tip(keyed("try-it-about", Action::Try))
        .main()
        .small()
        .sized(122.0, 50.0)
        .spawn(ui);
}

fn form(world: &World, ui: &mut Ui) {
    let open = *world.resource::<Tab>();
    ui.spawn(grid(2, 3.0)).with_children(|ui| {
        for (tab, name) in [
            (Tab::Paint, "tab-paint"),
            (Tab::Rules, "tab-rules"),
            (Tab::Goals, "tab-goals"),
            (Tab::Extras, "tab-extras"),
        ] {
            button(name, move |world| world.insert_resource(tab))
                .chosen(tab == open)
                .styled(theme::CAPTION)
                .sized(118.0, 42.0)
                .spawn(ui);
        }
    });
    match open {
        Tab::Paint => palette::compose(world, ui),
        Tab::Rules => forms::rules(world, ui),
        Tab::Goals => goal_form::compose(world, ui),
        Tab::Extras => forms::extras(world, ui),
    }
}

fn try_it(world: &mut World) {
    let level = world.resource::<Editor>().level().clone();
    let seed = if level.setup.rules.refill {
        world.resource_mut::<FirstSeed>().take_or_roll()
    } else {
        SOLVED_SEED
    };
    world.trigger(StartGame { run: Run::new(Mode::Custom, level, seed), role: Role::Trying });
}

fn shortcuts(
    mut commands: Commands,
    actions: Res<Actions>,
    pages: Res<Pages>,
    keys: Res<ButtonInput<KeyCode>>,
    mut editor: ResMut<Editor>,
) {
    use KeyCode::{ControlLeft, ControlRight, KeyS, SuperLeft, SuperRight};
    if pages.has_dialog() {
        return;
    }
    if keys.just_pressed(KeyS)
        && keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
    {
        commands.queue(files::save);
    }
    for action in actions.iter() {
        match action {
            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Try => commands.queue(try_it),
            _ => {}
        }
    }
}

fn back_to_editing(mut commands: Commands, actions: Res<Actions>, session: Res<Session>) {
    if session.role() == Role::Trying && actions.contains(&Action::Try) {
        commands.set_state(Screen::Workshop);
    }
}
