//! Short-lived sprites that fly, grow and fade on their own.

use bevy::{mesh::MeshTag, prelude::*, sprite::Text2dShadow, window::RequestRedraw};

use super::shading::faded_to;
use crate::app::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fly.in_set(Stage::Animate));
}

/// Lengths are in cells and times in seconds.
#[derive(Component, Clone, Copy)]
#[require(MeshTag)]
pub struct Particle {
    /// It starts below zero for one that waits its turn, hidden.
    pub age: f32,
    pub life: f32,
    pub velocity: Vec2,
    pub gravity: f32,
    pub spin: f32,
    /// Its scale at birth and at death. Most of the change comes early.
    pub scale: [f32; 2],
    pub colour: Color,
    /// The share of its life that passes before it starts to fade.
    pub hold: f32,
}

impl Default for Particle {
    fn default() -> Self {
        Self {
            age: 0.0,
            life: 0.3,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            spin: 0.0,
            scale: [1.0, 1.0],
            colour: Color::WHITE,
            hold: 0.0,
        }
    }
}

fn fly(
    mut commands: Commands,
    time: Res<Time>,
    mut particles: Query<(
        Entity,
        &mut Particle,
        &mut Transform,
        &mut Visibility,
        AnyOf<((&mut Sprite, &mut MeshTag), (&mut TextColor, &mut Text2dShadow))>,
    )>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !particles.is_empty() {
        redraw.write(RequestRedraw);
    }
    let delta = time.delta_secs();
    for (entity, mut particle, mut transform, mut visibility, (sprite, text)) in &mut particles {
        particle.age += delta;
        let t = particle.age / particle.life;
        if t >= 1.0 {
            commands.entity(entity).despawn();
        } else if t >= 0.0 {
            visibility.set_if_neq(Visibility::Inherited);
            particle.velocity.y -= particle.gravity * delta;
            transform.translation += (particle.velocity * delta).extend(0.0);
            transform.rotate_z(particle.spin * delta);
            let [born, dying] = particle.scale;
            transform.scale =
                Vec2::splat(born.lerp(dying, EaseFunction::CubicOut.sample_clamped(t))).extend(1.0);
            let fade = ((1.0 - t) / (1.0 - particle.hold)).min(1.0);
            let opacity = fade * fade;
            if let Some((sprite, mut tag)) = sprite {
                sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(particle.colour);
                *tag = faded_to(opacity);
            }
            if let Some((mut text, mut shadow)) = text {
                text.0 = particle.colour.with_alpha(particle.colour.alpha() * opacity);
                shadow.color.set_alpha(text.alpha());
            }
        }
    }
}
