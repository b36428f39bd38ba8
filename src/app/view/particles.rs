//! Short-lived sprites that fly, grow and fade on their own.

use bevy::{
    mesh::MeshTag, prelude::*, sprite::Text2dShadow, text::TextLayoutInfo, window::RequestRedraw,
};

use super::shading::Showing;
use crate::app::{Stage, play::BoardRoot};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<BoardRoot, Spares>()
        .add_systems(Update, (fly, make_way, clear_away).chain().in_set(Stage::Animate));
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

/// A number ends early when a newer one comes over it.
fn make_way(mut numbers: Query<(&mut Particle, &Transform, &TextLayoutInfo)>) {
    // Digits fill only so much of a line.
    const INK: Vec2 = Vec2::new(1.0, 0.6);
    let mut pairs = numbers.iter_combinations_mut();
    while let Some(mut pair) = pairs.fetch_next() {
        pair.sort_by(|a, b| a.0.age.total_cmp(&b.0.age));
        let [over, under] = pair.each_ref().map(|(_, place, text)| {
            Rect::from_center_size(place.translation.xy(), INK * text.size * place.scale.xy())
        });
        let [(newer, ..), (mut older, ..)] = pair;
        if newer.age >= 0.0 && !newer.is_spent() && !over.intersect(under).is_empty() {
            older.age = older.life;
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
