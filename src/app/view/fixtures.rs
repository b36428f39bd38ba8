//! Blockers on screen. Their pictures show their damage.

use bevy::prelude::*;

use super::looks::fixture_look;
use crate::app::{
    Stage,
    play::{Fixture, tween},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_fixtures.in_set(Stage::Show));
}

/// A new blocker grows into place, and a damaged one jolts.
fn dress_fixtures(
    mut commands: Commands,
    fixtures: Query<(Entity, Ref<Fixture>), Changed<Fixture>>,
) {
    for (entity, fixture) in &fixtures {
        let start = if fixture.is_added() { 0.0 } else { 0.7 };
        let size = move |t| {
            Vec2::splat(start.lerp(1.0, EaseFunction::BackOut.sample_clamped(t))).extend(1.0)
        };
        let (picture, place) = fixture_look(*fixture);
        let settle = tween(0.2, move |fixture: &mut Transform, t| fixture.scale = size(t));
        commands.entity(entity).insert((picture, place.with_scale(size(0.0)), settle));
    }
}
