//! The particles that effects are made of.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};
use rand::random_range;

use super::{
    Painted, Picture,
    comfort::Comfort,
    layer::Layer,
    particles::{Particle, Reusable, Spares},
};
use crate::app::play::{Layout, Pace};

/// In cells a second. The shock of a special spreads at the same speed.
const COMET_SPEED: f32 = 26.0;

/// Places are in cells, and delays in seconds at the usual pace.
#[derive(SystemParam)]
pub struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    root: Single<'w, 's, (Entity, &'static mut Spares)>,
    layout: Res<'w, Layout>,
    pace: Pace<'w>,
    comfort: ResMut<'w, Comfort>,
}

impl Emitter<'_, '_> {
    pub fn emit(&mut self, picture: Picture, place: Transform, delay: f32, particle: Particle) {
        if !self.comfort.allows_motion {
            return;
        }
        match self.root.1.pop() {
            Some(spare) => {
                let particle = self.delayed(particle, delay);
                self.commands.entity(spare).insert((Painted(picture), place, particle));
            }
            None => self.spawn((Painted(picture), Reusable), place, delay, particle),
        }
    }

    /// As [`Self::emit`], for something bright. It is left out if the last flash was too recent.
    pub fn flash(&mut self, picture: Picture, place: Transform, delay: f32, particle: Particle) {
        if self.comfort.allows_flash {
            self.comfort.has_flashed = true;
            self.emit(picture, place, delay, particle);
        }
    }

    fn spawn(&mut self, look: impl Bundle, place: Transform, delay: f32, particle: Particle) {
        let particle = self.delayed(particle, delay);
        self.commands.spawn((look, place, particle, Visibility::Hidden, ChildOf(self.root.0)));
    }

    fn delayed(&self, particle: Particle, delay: f32) -> Particle {
        Particle { age: -delay / self.pace.speed(), ..particle }
    }

    /// A star of light in a halo.
    pub fn flare(&mut self, at: Vec2, colour: Color, size: f32, delay: f32) {
        let glow = Particle {
            life: 0.22,
            scale: [1.3 * size, 2.0 * size],
            colour,
            hold: 0.2,
            ..default()
        };
        self.flash(Picture::GLOW, Layer::Flash.at(at), delay, glow);
        self.glint(at, colour, size, delay);
        self.sparks(at, colour, 2, delay);
    }

    pub fn glint(&mut self, at: Vec2, colour: Color, size: f32, delay: f32) {
        let colour = colour.mix(&Color::WHITE, 0.75);
        let scale = [0.7 * size, 1.45 * size];
        let flare = Particle {
            life: 0.21,
            scale,
            spin: random_range(-3.0..3.0),
            colour,
            hold: 0.2,
            ..default()
        };
        self.flash(Picture::FLARE, Layer::Flares.at(at), delay, flare);
    }

    pub fn sparks(&mut self, at: Vec2, colour: Color, count: usize, delay: f32) {
        for _ in 0..count {
            let velocity = Vec2::from_angle(random_range(0.0..TAU)) * random_range(2.0..4.0);
            let spark = Particle {
                life: 0.45,
                velocity,
                scale: [0.6, 0.2],
                colour,
                hold: 0.5,
                ..default()
            };
            self.emit(Picture::SPARK, Layer::Sparks.at(at), delay, spark);
        }
    }

    pub fn shatter(&mut self, at: Vec2, colour: Color, shards: usize, delay: f32) {
        for _ in 0..shards {
            let way = Vec2::from_angle(random_range(0.0..TAU));
            let size = random_range(0.3..0.55);
            let shard = Particle {
                life: random_range(0.4..0.65),
                velocity: way * random_range(1.0..3.5) + Vec2::Y * 3.0,
                gravity: 22.0,
                spin: random_range(-10.0..10.0),
                scale: [size, size * 0.8],
                colour,
                hold: 0.6,
                ..default()
            };
            let place = Layer::Shards
                .at(at + way * 0.2)
                .with_rotation(Quat::from_rotation_z(way.to_angle()));
            self.emit(Picture::SHARD, place, delay, shard);
        }
    }

    /// A ring that spreads to `reach` cells beyond the one at its centre.
    pub fn ring(&mut self, at: Vec2, colour: Color, reach: f32, delay: f32) {
        let scale = [0.6, 2.0 * reach + 1.0];
        let ring = Particle { life: 0.2 + 0.05 * reach, scale, colour, hold: 0.4, ..default() };
        self.flash(Picture::RING, Layer::Rings.at(at), delay, ring);
    }

    /// Returns the time of its flight.
    pub fn comet(&mut self, from: Vec2, to: Vec2, size: f32, delay: f32) -> f32 {
        let Ok((way, length)) = Dir2::new_and_length(to - from) else { return 0.0 };
        let speed = COMET_SPEED * self.pace.speed();
        let comet = Particle {
            life: length / speed,
            velocity: way * speed,
            scale: [size; 2],
            hold: 0.95,
            ..default()
        };
        let place = Layer::Comets.at(from).with_rotation(Quat::from_rotation_z(way.to_angle()));
        self.emit(Picture::COMET, place, delay, comet);
        length / COMET_SPEED
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, colour: Color) {
        let line = Sprite::sized(Vec2::new(from.distance(to), 0.08));
        let place = Layer::Rings
            .at(from.midpoint(to))
            .with_rotation(Quat::from_rotation_z((to - from).to_angle()));
        if self.comfort.allows_motion {
            self.spawn(line, place, 0.0, Particle { life: 0.32, colour, hold: 0.5, ..default() });
        }
    }

    /// Points that rise and fade.
    pub fn points(&mut self, at: Vec2, points: u64, colour: Color, size: f32, delay: f32) {
        let cell = self.layout.cell_size();
        let font_size = ((cell * 0.5).max(22.0) * size).round();
        let float = Particle {
            life: 0.8,
            velocity: Vec2::Y * if self.comfort.allows_motion { 0.7 } else { 0.0 },
            hold: 0.75,
            ..default()
        };
        // A dark cloud, so that the number reads over any gem.
        let cloud = Color::srgb_u32(0x120d2b);
        let wide = Sprite::sized(Vec2::new(4.0, 2.0) * font_size / cell);
        self.spawn(
            (Painted(Picture::GLOW), wide),
            Layer::Shade.at(at),
            delay,
            Particle { colour: cloud, ..float },
        );
        // Each size of text costs an atlas of glyphs, so a few sizes are scaled to make the rest.
        let drawn_size = (font_size as u32).next_power_of_two() as f32;
        let scale = font_size / drawn_size / cell;
        let text = (
            Text2d::new(format!("+{}", crate::text::grouped(points))),
            TextFont::from_font_size(drawn_size),
            Text2dShadow { offset: Vec2::new(0.0, -drawn_size / 14.0), color: cloud },
        );
        self.spawn(
            text,
            Layer::Words.at(at),
            delay,
            Particle { scale: [0.6 * scale, scale], colour, ..float },
        );
    }
}
