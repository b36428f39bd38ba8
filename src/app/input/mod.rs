//! Devices, turned into [`Intent`](super::play::Intent)s.

mod keys;
mod pointer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, pointer::plugin));
}
