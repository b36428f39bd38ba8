//! Collected pieces fly from the board to their goal in the HUD.

use bevy::prelude::*;
use bevy_tweening::AnimCompletedEvent;

use super::goals::{GoalIcon, picture_of};
use crate::{
    app::{
        Stage,
        play::{Damaged, GridPos, Layout, Pace, TileKind, TileState, tween},
        screen::Pause,
        ui::kit::absolute,
        view::{Comfort, Icon},
    },
    rules::{Cell, Goal, Tile},
};

/// More would hide the board.
const MOST_IN_A_WAVE: usize = 10;
const SIZE: f32 = 40.0;
/// In seconds.
const FLIGHT: f32 = 0.5;
const STAGGER: f32 = 0.03;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        launch.in_set(Stage::Act).run_if(|comfort: Res<Comfort>| comfort.allows_motion),
    );
}

fn launch(
    mut commands: Commands,
    tiles: Query<(&GridPos, &TileKind, &TileState), Changed<TileState>>,
    mut damaged: MessageReader<Damaged>,
    goals: Query<(Entity, &GoalIcon, &UiGlobalTransform, &ComputedNode)>,
    layout: Res<Layout>,
    pace: Pace,
) {
    let damaged: Vec<_> = damaged.read().collect();
    for (icon, &GoalIcon { goal, is_wanted }, place, node) in &goals {
        let cleared = tiles.iter().filter(|(_, kind, state)| match (goal, kind.0, state) {
            (
                Goal::Collect(wanted, _),
                Tile::Gem(kind, _),
                TileState::Detonating { .. } | TileState::Blasted { .. },
            ) => kind == wanted,
            (Goal::Relics, _, TileState::Leaving) => true,
            _ => false,
        });
        let struck = damaged.iter().filter(|fixture| goal == Goal::Clear(fixture.blocker));
        let cells: Vec<Cell> = cleared
            .map(|(pos, ..)| pos.0)
            .chain(struck.map(|fixture| fixture.cell))
            .filter(|_| is_wanted)
            .collect();
        let to = place.translation * node.inverse_scale_factor;
        for (nth, &cell) in (0u8..).zip(cells.iter().take(MOST_IN_A_WAVE)) {
            let from = layout.in_interface(cell).center();
            let flight =
                tween(FLIGHT + STAGGER * f32::from(nth), move |piece: &mut UiTransform, t| {
                    let at = (to - from) * EaseFunction::BackIn.sample_clamped(t)
                        - Vec2::Y * 160.0 * t * (1.0 - t);
                    *piece = UiTransform {
                        translation: Val2::px(at.x, at.y),
                        scale: Vec2::splat(1.2 - 0.4 * t),
                        ..default()
                    };
                });
            let node = absolute(Rect::from_center_size(from, Vec2::splat(SIZE)));
            commands
                .spawn((
                    node,
                    Icon(picture_of(goal)),
                    GlobalZIndex(1),
                    Pickable::IGNORE,
                    DespawnOnExit(Pause::Running),
                ))
                .insert(flight.with_speed(pace.speed().into()))
                .observe(move |landed: On<AnimCompletedEvent>, mut commands: Commands| {
                    commands.entity(landed.anim_entity).try_despawn();
                    commands.entity(icon).try_insert(tween(0.15, |icon: &mut UiTransform, t| {
                        icon.scale = Vec2::splat(1.3 - 0.3 * t)
                    }));
                });
        }
    }
}
