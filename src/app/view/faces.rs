//! The visible side of a tile: a child entity, whose flourishes never hold up a phase.

use std::f32::consts::PI;

use bevy::{mesh::MeshTag, prelude::*};

use super::{Painted, Picture, comfort::Comfort, looks::spawn_face, shading::Showing};
use crate::{
    app::{
        Stage,
        play::{Aim, Entrance, GridPos, Refused, Session, TileKind, TileState, centre_of, tween},
        screen::Screen,
    },
    rules::{Move, Phase, Tile},
};

const PICKED_SIZE: f32 = 1.12;
/// How far, in cells, the two tiles of an aimed swap lean toward each other.
const LEAN: f32 = 0.14;
/// A matched gem is overexposed by this much as it goes off.
const WHITE_HOT: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dress_tiles, react_to_state, lean, shake_refused, hide_behind_frame, raise_shields)
            .chain()
            .in_set(Stage::Show)
            .run_if(in_state(Screen::Playing)),
    );
}

/// On a tile: the child that shows it.
#[derive(Component)]
struct Face {
    entity: Entity,
    is_falling: bool,
    /// The offset and size that the player's aim gives it.
    pose: Transform,
}

/// The bubble round a fragile tile while no blast can break it.
#[derive(Component)]
struct Shield;

fn raise_shields(
    session: Res<Session>,
    phase: Res<State<Phase>>,
    mut shields: Query<&mut Visibility, With<Shield>>,
) {
    let is_cascading = match **phase {
        Phase::Matching | Phase::Exploding => {
            session.game().waves() > 1 || session.game().last_move().is_none()
        }
        other => matches!(other, Phase::Falling | Phase::Spawning | Phase::CascadeCheck),
    };
    for mut shield in &mut shields {
        shield.set_if_neq(if is_cascading { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn dress_tiles(
    mut commands: Commands,
    tiles: Query<(Entity, &TileKind, Option<&Face>), Changed<TileKind>>,
) {
    for (tile, kind, old) in &tiles {
        if let Some(old) = old {
            commands.entity(old.entity).despawn();
        }

        let special = if let Tile::Gem(_, special) = kind.0 { special } else { None };
        let mut face = spawn_face(
            &mut commands,
            (ChildOf(tile), MeshTag::default()),
            Picture::of_tile(kind.0),
            special,
        );
        if kind.0 == Tile::Fragile {
            face.with_child((
                Shield,
                Painted(Picture::File("parts/shield")),
                Transform::from_xyz(0.0, 0.0, 0.1),
            ));
        }
        let entity = face.id();
        commands.entity(tile).insert(Face { entity, is_falling: false, pose: Transform::IDENTITY });
    }
}

fn react_to_state(
    mut commands: Commands,
    mut tiles: Query<(&TileState, &mut Face), Changed<TileState>>,
    mut sprites: Query<&mut Sprite>,
    comfort: Res<Comfort>,
) {
    for (state, mut face) in &mut tiles {
        if comfort.allows_motion && face.is_falling && *state == TileState::Idle {
            commands.entity(face.entity).insert(tween(0.2, land));
        }
        face.is_falling =
            matches!(state, TileState::Falling { .. } | TileState::Spawning(Entrance::Drop { .. }));
        let glare = match state {
            _ if !comfort.allows_flash => 1.0,
            TileState::Matched | TileState::Primed => 2.0,
            TileState::Detonating { .. } => WHITE_HOT,
            _ => 1.0,
        };
        if let Ok(mut sprite) = sprites.get_mut(face.entity) {
            sprite.color = Color::linear_rgb(glare, glare, glare);
        }
    }
}

/// A squash against the floor, then a small hop.
fn land(face: &mut Transform, t: f32) {
    let spring = (t * 2.0 * PI).sin() * (1.0 - t);
    let squash = 0.16 * spring;
    face.scale = Vec3::new(1.0 + squash, 1.0 - squash, 1.0);
    face.translation = Vec3::new(0.0, -0.45 * squash + 0.12 * (-spring).max(0.0), 0.0);
}

fn lean(
    mut commands: Commands,
    aim: Res<Aim>,
    mut tiles: Query<(&GridPos, &mut Face)>,
    poses: Query<&Transform>,
) {
    if !aim.is_changed() {
        return;
    }
    for (pos, mut face) in &mut tiles {
        let partner =
            if let Some(Move::Swap(swap)) = aim.choice { swap.other(pos.0) } else { None };
        let offset =
            partner.map_or(Vec2::ZERO, |partner| LEAN * (centre_of(partner) - centre_of(pos.0)));
        let (size, height) =
            if aim.picked == Some(pos.0) { (PICKED_SIZE, 0.6) } else { (1.0, 0.0) };
        let pose = Transform::from_translation(offset.extend(height))
            .with_scale(Vec3::new(size, size, 1.0));
        if face.pose != pose {
            face.pose = pose;
            let start = poses.get(face.entity).copied().unwrap_or_default();
            commands.entity(face.entity).insert(tween(0.07, move |face: &mut Transform, t| {
                face.translation = start.translation.lerp(pose.translation, t);
                face.scale = start.scale.lerp(pose.scale, t);
            }));
        }
    }
}

fn shake_refused(mut commands: Commands, mut refused: MessageReader<Refused>, faces: Query<&Face>) {
    for face in faces.iter_many(refused.read().map(|refused| refused.0)).matched() {
        commands.entity(face.entity).insert(tween(0.3, |face: &mut Transform, t| {
            *face = Transform::from_xyz(0.12 * (t * 5.0 * PI).sin() * (1.0 - t), 0.0, 0.0);
        }));
    }
}

/// Cuts off the part of an entering tile that is still above its column.
fn hide_behind_frame(
    tiles: Query<(&TileState, &Transform, &Face), Or<(Changed<Transform>, Changed<TileState>)>>,
    mut faces: Query<(&mut MeshTag, &mut Visibility)>,
) {
    for (state, tile, face) in &tiles {
        let height = match *state {
            TileState::Spawning(Entrance::Drop { top, .. }) => {
                (0.5 - f32::from(top) - tile.translation.y).clamp(0.0, 1.0)
            }
            _ => 1.0,
        };
        if let Ok((mut tag, mut visibility)) = faces.get_mut(face.entity) {
            tag.set_if_neq(Showing { opacity: 1.0, height }.into());
            visibility.set_if_neq(if height > 0.0 {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
