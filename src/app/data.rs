//! The player's saves and settings, as resources.

use bevy::prelude::*;

use crate::store::{Settings, Store};

/// Expects [`Saves`] to be there already: the window's size comes from it, before any plugin.
pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saves>().settings().clone();
    app.insert_resource(Prefs(settings)).add_systems(
        Last,
        (keep_settings, flush.run_if(on_message::<AppExit>)).chain().in_set(Keep),
    );
}

/// Hands changes to the store, and on exit waits for the disk.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keep;

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Store);

/// The settings in force. A change is saved by the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct Prefs(pub Settings);

fn keep_settings(prefs: Res<Prefs>, mut saves: ResMut<Saves>) {
    if *saves.settings() != prefs.0 {
        saves.set_settings(prefs.0.clone());
    }
}

fn flush(saves: Res<Saves>) {
    saves.flush();
}
