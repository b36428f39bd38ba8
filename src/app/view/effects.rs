//! What a blast looks like: a flare for each matched gem, a shock across exactly the cells that it
//! reaches, shards from the gems that it breaks, and the points that it earns.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};
use rand::random_range;

use super::{Painted, Picture, layer::Layer, particles::Particle, picture::colour_of};
use crate::{
    app::{
        Stage,
        play::{BoardRoot, GridPos, Happened, Layout, Pace, TileKind, TileState, centre_of},
    },
    rules::{Event, Tile, Wave},
    text::grouped,
};

/// The seconds that the shock takes to cross one cell.
const SHOCK_STEP: f32 = 0.025;
/// The shards that one wave may throw. A huge wave shares them out.
const SHARDS_IN_A_WAVE: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (burst_tiles, show_waves).in_set(Stage::Act));
}

#[derive(SystemParam)]
struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    root: Single<'w, 's, Entity, With<BoardRoot>>,
    layout: Res<'w, Layout>,
    pace: Pace<'w>,
}

impl Effects<'_, '_> {
    fn emit(&mut self, look: impl Bundle, place: Transform, particle: Particle) {
        self.commands.spawn((look, place, particle, ChildOf(*self.root)));
    }

    /// The age at which to start something that the shock sets off.
    fn after_shock(&self, distance: u8) -> f32 {
        -SHOCK_STEP * f32::from(distance).min(6.0) / self.pace.speed()
    }

    fn flare(&mut self, at: Vec2, colour: Color) {
        let glow = Particle { life: 0.3, scale: [1.4, 2.6], colour, ..default() };
        self.emit(Painted(Picture::GLOW), Layer::Flash.at(at), glow);
        let colour = colour.mix(&Color::WHITE, 0.75);
        let flare = Particle {
            life: 0.26,
            scale: [0.7, 1.7],
            spin: random_range(-3.0..3.0),
            colour,
            hold: 0.2,
            ..default()
        };
        self.emit(Painted(Picture::FLARE), Layer::Debris.at(at), flare);
        for _ in 0..2 {
            let velocity = Vec2::from_angle(random_range(0.0..TAU)) * random_range(2.0..4.0);
            let spark = Particle {
                life: 0.45,
                velocity,
                scale: [0.6, 0.2],
                colour,
                hold: 0.5,
                ..default()
            };
            self.emit(Painted(Picture::SPARK), Layer::Sparks.at(at), spark);
        }
    }

    fn shatter(&mut self, at: Vec2, colour: Color, shards: usize, age: f32) {
        for _ in 0..shards {
            let way = Vec2::from_angle(random_range(0.0..TAU));
            let size = random_range(0.3..0.55);
            let shard = Particle {
                age,
                life: random_range(0.4..0.65),
                velocity: way * random_range(1.0..3.5) + Vec2::Y * 3.0,
                gravity: 22.0,
                spin: random_range(-10.0..10.0),
                scale: [size, size * 0.8],
                colour,
                hold: 0.6,
            };
            let place = Layer::Shards
                .at(at + way * 0.2)
                .with_rotation(Quat::from_rotation_z(way.to_angle()));
            self.emit(Painted(Picture::SHARD), place, shard);
        }
    }

    fn shock(&mut self, wave: &Wave) {
        for cell in wave.area.iter() {
            let age = self.after_shock(wave.distance_to(cell));
            let flash = Particle { age, life: 0.24, scale: [0.7, 1.0], hold: 0.35, ..default() };
            self.emit(Painted(Picture::FIRE), Layer::Marks.at(centre_of(cell)), flash);
        }
    }

    fn points(&mut self, wave: &Wave) {
        let Some(first) = wave.matched.first() else { return };
        let centre = wave.matched.iter().map(centre_of).sum::<Vec2>() / wave.matched.len() as f32;
        // Between two far matches the number would belong to neither.
        let at = if centre.distance(centre_of(first)) < 2.5 { centre } else { centre_of(first) };
        let cell = self.layout.cell_size();
        let font_size = (cell * 0.5).max(22.0).round();
        let text = (
            Text2d::new(format!("+{}", grouped(wave.points()))),
            TextFont::from_font_size(font_size),
            Text2dShadow {
                offset: Vec2::new(0.0, -font_size / 14.0),
                color: Color::srgb_u32(0x2a0f08),
            },
        );
        let colour = if wave.number > 1 { Color::srgb(1.0, 0.88, 0.4) } else { Color::WHITE };
        let scale = [0.6 / cell, 1.0 / cell];
        let float =
            Particle { life: 0.8, velocity: Vec2::Y * 0.7, scale, colour, hold: 0.75, ..default() };
        self.emit(text, Layer::Words.at(at), float);
    }
}

/// Matched tiles go off in light; blasted ones break into pieces.
fn burst_tiles(
    tiles: Query<(&GridPos, &TileKind, &TileState), Changed<TileState>>,
    mut effects: Effects,
) {
    let shards = (SHARDS_IN_A_WAVE / tiles.iter().count().max(1)).clamp(1, 5);
    for (pos, &TileKind(Tile::Gem(kind)), state) in &tiles {
        match *state {
            TileState::Detonating => effects.flare(centre_of(pos.0), colour_of(kind)),
            TileState::Blasted { distance } => {
                effects.shatter(
                    centre_of(pos.0),
                    colour_of(kind),
                    shards,
                    effects.after_shock(distance),
                );
            }
            _ => {}
        }
    }
}

fn show_waves(mut happened: MessageReader<Happened>, mut effects: Effects) {
    for event in happened.read() {
        if let Event::Exploded(wave) = &event.0 {
            effects.shock(wave);
            effects.points(wave);
        }
    }
}
