//! Opening and saving the editor's level, so that no work is lost and no file is replaced unasked.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Editor, Purpose,
    reload::{WatchedFile, watch_file},
};
use crate::{
    app::{
        data::{Keep, Saves},
        screen::Screen,
        ui::{
            kit::{Answer, Deed, Phrase, Prompt, Toast, ask},
            name_of,
        },
    },
    level::Level,
    store::{Clash, Draft, Mode},
    text::brief,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        save_draft
            .before(Keep)
            .run_if(in_state(Screen::Workshop).and_then(resource_changed::<Editor>)),
    );
}

fn save_draft(editor: Res<Editor>, mut saves: ResMut<Saves>) {
    saves.save_draft(
        editor
            .is_unsaved()
            .then(|| Draft { text: editor.level().to_string(), file: editor.file.clone() }),
    );
}

/// The work that was left unsaved, in this run of the game or an earlier one.
pub fn draft(saves: &Saves) -> Option<Editor> {
    let Draft { text, file } = saves.draft()?;
    let mut editor = Editor::new(Level::parse(&text, Path::new("draft")).ok()?, file);
    editor.saved = editor.file.as_ref().and_then(|file| Level::open(file).ok());
    Some(editor)
}

/// Shows the workshop. Whatever it held is dropped.
pub fn edit_level(world: &mut World, editor: Editor) {
    match editor.file.clone() {
        Some(file) => watch_file(world, &file, Purpose::Edit),
        None => _ = world.remove_resource::<WatchedFile>(),
    }
    world.insert_resource(editor);
    world.resource_mut::<NextState<Screen>>().set(Screen::Workshop);
}

/// Runs `open`, but asks first if that would drop unsaved work.
pub fn offer_editing(world: &mut World, open: impl Deed + Clone) {
    let Some(draft) = draft(world.resource()) else { return open(world) };
    let after_keeping = open.clone();
    let keep = move |world: &mut World| {
        if keep_draft(world) {
            after_keeping(world);
        }
    };
    let question = Phrase::key("drop-draft").phrase("name", name_of(Mode::Custom, draft.level()));
    ask(world, question, vec![Answer::new("keep-draft", keep), Answer::new("discard-draft", open)]);
}

/// Puts any unsaved work on the shelf as a level of its own. Says whether it is safe now.
pub fn keep_draft(world: &mut World) -> bool {
    let Some(draft) = draft(world.resource()) else { return true };
    let file = free_path(world, &draft.level().name);
    let is_kept = write(world, &file, draft.level());
    if is_kept {
        world.resource_mut::<Saves>().save_draft(None);
    }
    is_kept
}

pub fn name_prompt(name: String) -> Prompt<String> {
    Prompt {
        title: "rename".into(),
        text: name,
        read: |line| if line.is_empty() { Err("empty-name".into()) } else { Ok(line.into()) },
    }
}

pub fn save(world: &mut World) {
    let (editor, shelf) = (world.resource::<Editor>(), world.resource::<Saves>().shelf());
    let target = editor.file.clone().unwrap_or_else(|| shelf.path_for(&editor.level().name));
    // A file that is not as we left it has been changed by someone else.
    let own = editor.file.as_deref().filter(|file| Level::open(file).ok() == editor.saved);
    let key = match shelf.clash(&target, own) {
        None => return save_as(world, target),
        Some(Clash::OtherLevel) => "clash-other-level",
        Some(Clash::Comments) => "clash-comments",
    };
    let question = Phrase::key(key).text("file", file_name(&target));
    let keep_both = |world: &mut World| {
        save_as(world, free_path(world, &world.resource::<Editor>().level().name))
    };
    ask(
        world,
        question,
        vec![
            Answer::new("keep-both", keep_both),
            Answer::new("replace-file", move |world| save_as(world, target.clone())),
        ],
    );
}

fn save_as(world: &mut World, file: PathBuf) {
    let level = world.resource::<Editor>().level().clone();
    if write(world, &file, &level) {
        watch_file(world, &file, Purpose::Edit);
        let mut editor = world.resource_mut::<Editor>();
        (editor.saved, editor.file) = (Some(level), Some(file));
    }
}

fn free_path(world: &World, name: &str) -> PathBuf {
    world.resource::<Saves>().shelf().free_path_for(name)
}

fn write(world: &mut World, file: &Path, level: &Level) -> bool {
    let written = world.resource::<Saves>().shelf().write(file, &level.to_string());
    tell(world, written, Phrase::key("saved-as").text("file", file_name(file))).is_some()
}

/// Tells the player how a change to the shelf went.
pub fn tell<T>(world: &mut World, result: std::io::Result<T>, news: Phrase) -> Option<T> {
    world.trigger(match &result {
        Ok(_) => Toast::News(news),
        Err(error) => {
            Toast::Warning(Phrase::key("file-failed").text("reason", brief(&error.to_string(), 80)))
        }
    });
    result.ok()
}

pub fn file_name(file: &Path) -> String {
    brief(&file.file_name().unwrap_or_default().to_string_lossy(), 40)
}
