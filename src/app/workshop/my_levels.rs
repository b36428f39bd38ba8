//! The list of the player's own levels.

use std::path::Path;

use bevy::{prelude::*, window::FileDragAndDrop};

use super::{
    Editor, Purpose,
    editor::blank_level,
    files::{draft, edit_level, file_name, name_prompt, offer_editing, tell},
    reload::{open_file, summary, watch_file},
    templates,
};
use crate::{
    app::{
        Stage,
        data::{Prefs, Saves},
        play::StartGame,
        screen::Screen,
        ui::{
            kit::{
                AddPage, Composed, Locales, Phrase, TipLine, Toast, Ui, button, column, go_to,
                header, icon, icon_button, panel, row, text, theme,
            },
            name_of, offer_game,
        },
        view::Picture,
    },
    level::Level,
    store::{Deleted, Mode, Shelf, Shelved, Slot},
    text::brief,
};

const ROWS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Screen::MyLevels, Composed::live(compose))
        .add_systems(OnEnter(Screen::MyLevels), |world: &mut World| list(world, None))
        .add_systems(Update, import_dropped.in_set(Stage::Input));
}

#[derive(Resource, Default)]
struct Listing {
    levels: Vec<Shelved>,
    page: usize,
    /// Oldest first. They stay in the shelf's trash folder after the game has closed.
    deleted: Vec<Deleted>,
}

fn shelf(world: &World) -> Shelf {
    world.resource::<Saves>().shelf()
}

/// Reads the folder again, and turns to the page of the level that is `wanted`.
fn list(world: &mut World, wanted: Option<&Path>) {
    let levels = shelf(world).list();
    let mut listing = world.resource_mut::<Listing>();
    let place = levels.iter().position(|level| Some(level.path.as_path()) == wanted);
    listing.page = place.unwrap_or(listing.page * ROWS).min(levels.len().saturating_sub(1)) / ROWS;
    listing.levels = levels;
}

fn compose(world: &World, ui: &mut Ui) {
    let (listing, draft) = (world.resource::<Listing>(), draft(world.resource()));
    let (page, pages) = (listing.page, listing.levels.len().div_ceil(ROWS));
    ui.spawn(panel(880.0, 24.0)).with_children(|ui| {
        header(ui, "my-levels", go_to(Screen::Title), |ui| {
            if pages > 1 {
                let turn_to = |page| {
                    move |world: &mut World| world.resource_mut::<Listing>().page = page % pages
                };
                icon_button("previous", "ui/left", turn_to(page + pages - 1)).spawn(ui);
                ui.spawn(text(Phrase::Verbatim(format!("{} / {pages}", page + 1)), theme::BODY));
                icon_button("next", "ui/right", turn_to(page + 1)).spawn(ui);
            }
        });
        ui.spawn(row(8.0)).with_children(|ui| {
            button("new-level", new_level)
                .icon("ui/plus")
                .main_if(draft.is_none())
                .small()
                .spawn(ui);
            button("from-built-in", templates::open).icon("ui/copy").small().spawn(ui);
            button("open-folder", open_folder).icon("ui/folder").small().spawn(ui);
        });
        if let Some(draft) = &draft {
            let label =
                Phrase::key("continue-draft").phrase("name", name_of(Mode::Custom, draft.level()));
            button("continue-draft", continue_draft)
                .label(label)
                .icon("ui/pencil")
                .main()
                .small()
                .spawn(ui);
        }
        let rows = Node {
            width: percent(100),
            height: px(ROWS as f32 * 54.0),
            justify_content: JustifyContent::Start,
            ..column(4.0)
        };
        ui.spawn(rows).with_children(|ui| {
            if listing.levels.is_empty() {
                ui.spawn((
                    Node { margin: UiRect::vertical(auto()), ..column(12.0) },
                    children![
                        icon(Picture::File("modes/workshop"), 160.0),
                        text("no-levels", theme::CAPTION)
                    ],
                ));
            }
            for (nth, level) in listing.levels.iter().skip(page * ROWS).take(ROWS).enumerate() {
                ui.spawn(row(6.0)).with_children(|ui| level_row(ui, nth, level));
            }
        });
        ui.spawn(Node { height: px(48), ..row(12.0) }).with_children(|ui| {
            ui.spawn((text("drop-to-import", theme::SMALL), TipLine("drop-to-import".into())));
            if !listing.deleted.is_empty() {
                button("restore", restore).icon("ui/undo").small().spawn(ui);
            }
        });
    });
}

fn level_row(ui: &mut Ui, nth: usize, level: &Shelved) {
    let on = |act: fn(&mut World, &Shelved)| {
        let level = level.clone();
        move |world: &mut World| act(world, &level)
    };
    let tip = Phrase::key("edit-file").text("file", file_name(&level.path));
    button(format!("edit-{nth}"), on(edit))
        .label(Phrase::Verbatim(brief(&level.name, 22)))
        .tip(tip)
        .small()
        .sized(590.0, 50.0)
        .spawn(ui);
    let acts: [(_, _, fn(&mut World, &Shelved)); 4] = [
        ("play", "ui/play", play),
        ("rename", "ui/pencil", rename),
        ("duplicate", "ui/copy", duplicate),
        ("delete", "ui/trash", delete),
    ];
    for (name, file, act) in acts {
        icon_button(format!("{name}-{nth}"), file, on(act)).tip(name).spawn(ui);
    }
}

fn new_level(world: &mut World) {
    let name = world
        .resource::<Locales>()
        .spell(&"untitled".into(), world.resource::<Prefs>().language.as_deref());
    offer_editing(world, move |world| {
        edit_level(world, Editor::new(blank_level(name.clone()), None))
    });
}

fn continue_draft(world: &mut World) {
    let Some(draft) = draft(world.resource()) else { return };
    // If the editor still holds it, its undo history is there too.
    let held = std::mem::take(&mut *world.resource_mut::<Editor>());
    edit_level(
        world,
        if held.level() == draft.level() && held.file == draft.file { held } else { draft },
    );
}

fn open_folder(world: &mut World) {
    let folder = shelf(world).folder().to_owned();
    let opened = open::that_detached(&folder);
    let phrase = Phrase::Verbatim(brief(&folder.to_string_lossy(), 90));
    world.trigger(if opened.is_ok() {
        Toast::News(phrase)
    } else {
        Toast::Warning(Phrase::key("cannot-open-folder").phrase("folder", phrase))
    });
}

fn edit(world: &mut World, level: &Shelved) {
    let path = level.path.clone();
    if draft(world.resource()).is_some_and(|draft| draft.file.as_ref() == Some(&path)) {
        return continue_draft(world);
    }
    offer_editing(world, move |world| {
        open_file(world, path.clone(), Purpose::Edit, Level::open(&path))
    });
}

fn play(world: &mut World, level: &Shelved) {
    let (path, read) = (level.path.clone(), Level::open(&level.path));
    match world
        .resource::<Saves>()
        .unfinished(Slot::Custom)
        .filter(|run| Ok(run.level()) == read.as_ref())
    {
        Some(run) => {
            watch_file(world, &path, Purpose::Play);
            world.trigger(StartGame::playing(run));
        }
        None => offer_game(world, Slot::Custom, move |world| {
            open_file(world, path.clone(), Purpose::Play, read.clone())
        }),
    }
}

fn rename(world: &mut World, level: &Shelved) {
    let path = level.path.clone();
    name_prompt(level.name.clone()).open(world, move |world, name| {
        let renamed = tell(world, shelf(world).rename(&path, &name), "renamed".into());
        list(world, renamed.as_deref());
    });
}

fn duplicate(world: &mut World, level: &Shelved) {
    let copy = tell(world, shelf(world).duplicate(&level.path), "duplicated".into());
    list(world, copy.as_deref());
}

fn delete(world: &mut World, level: &Shelved) {
    let deleted = tell(
        world,
        shelf(world).delete(&level.path),
        Phrase::key("deleted").text("file", file_name(&level.path)),
    );
    world.resource_mut::<Listing>().deleted.extend(deleted);
    list(world, None);
}

fn restore(world: &mut World) {
    let Some(deleted) = world.resource_mut::<Listing>().deleted.pop() else { return };
    let restored = tell(world, shelf(world).restore(deleted), "restored".into());
    list(world, restored.as_deref());
}

fn import_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            commands.queue(move |world: &mut World| import(world, &path));
        }
    }
}

fn import(world: &mut World, path: &Path) {
    if let Err(error) = Level::open(path) {
        return world
            .trigger(Toast::Warning(Phrase::key("not-imported").phrase("why", summary(&error))));
    }
    let imported = tell(
        world,
        shelf(world).import(path),
        Phrase::key("imported").text("file", file_name(path)),
    );
    list(world, imported.as_deref());
    // Work or play in hand is not interrupted.
    if matches!(world.resource::<State<Screen>>().get(), Screen::Title | Screen::MyLevels) {
        world.resource_mut::<NextState<Screen>>().set(Screen::MyLevels);
    }
}
