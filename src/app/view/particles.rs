//! Short-lived sprites that fly, grow and fade on their own.

use bevy::{mesh::MeshTag, prelude::*, sprite::Text2dShadow, window::RequestRedraw};

use super::shading::Showing;
use crate::app::{Stage, play::BoardRoot};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<BoardRoot, Spares>()
        .add_systems(Update, (fly, clear_away).chain().in_set(Stage::Animate));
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

impl Particle {
    fn is_spent(&self) -> bool {
        self.age >= self.life
    }
}

/// A particle that is just a picture one cell wide, so that it can come back as any other.
#[derive(Component)]
pub struct Reusable;

/// A board's spent particles. Using one again costs a fraction of spawning one.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Spares(Vec<Entity>);

fn clear_away(
    mut commands: Commands,
    particles: Query<(Entity, &Particle, Has<Reusable>)>,
    mut spares: Single<&mut Spares>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_lively = particles.iter().any(|(_, particle, _)| !particle.is_spent());
    if is_lively {
        redraw.write(RequestRedraw);
    }
    spares.clear();
    for (entity, _, is_reusable) in particles.iter().filter(|(_, particle, _)| particle.is_spent())
    {
        if is_lively && is_reusable {
            spares.push(entity);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn fly(
    time: Res<Time>,
    particles: Query<(
        &mut Particle,
        &mut Transform,
        &mut Visibility,
        AnyOf<((&mut Sprite, &mut MeshTag), (&mut TextColor, &mut Text2dShadow))>,
    )>,
) {
    let delta = time.delta_secs();
    for (mut particle, mut transform, mut visibility, (sprite, text)) in particles {
        particle.age += delta;
        let t = particle.age / particle.life;
        if !(0.0..1.0).contains(&t) {
            visibility.set_if_neq(Visibility::Hidden);
        } else {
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
                *tag = Showing { opacity, height: 1.0 }.into();
            }
            if let Some((mut text, mut shadow)) = text {
                text.0 = particle.colour.with_alpha(particle.colour.alpha() * opacity);
                shadow.color.set_alpha(text.alpha());
            }
        }
    }
}
