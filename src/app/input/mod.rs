//! Devices, turned into [`Action`]s and the board's [`Intent`](super::play::Intent)s.

mod actions;
mod board;
mod gamepad;
mod keys;
mod pointer;

use bevy::prelude::*;

pub use self::{
    actions::{Action, Actions},
    keys::{Rebinding, key_label, key_of},
};
use super::Stage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .add_plugins((gamepad::plugin, keys::plugin, pointer::plugin, board::plugin))
        .configure_sets(Update, ReadDevices.before(Stage::Input))
        .add_systems(Last, |mut actions: ResMut<Actions>| actions.clear());
}

/// Fills [`Actions`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ReadDevices;
