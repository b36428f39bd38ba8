//! What a blast looks like: a flare for each matched gem, a shock across exactly the cells that it
//! reaches, shards from what it breaks, and the points that it earns.

use bevy::prelude::*;

use super::{
    Picture,
    emitter::Emitter,
    layer::Layer,
    looks::{colour_of, debris_of},
    particles::Particle,
    volleys::show_volley,
};
use crate::{
    app::{
        Stage,
        play::{
            Damaged, Firework, GridPos, Happened, Session, TileKind, TileState, centre_of,
            shock_delay,
        },
    },
    rules::{Event, Kind, Tile, Wave},
};

/// The shards that one wave may throw. A huge wave shares them out.
const SHARDS_IN_A_WAVE: usize = 80;
/// In a wave of more tiles than this, halos would be lost in the fire, and only cost time.
const MOST_WITH_HALOS: usize = 25;
pub(super) const GOLD: Color = Color::srgb(1.0, 0.85, 0.35);
const PORCELAIN: Color = Color::srgb(0.85, 0.92, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (burst_tiles, splinter_blockers, show_waves, let_off_fireworks).in_set(Stage::Act),
    );
}

/// Matched tiles go off in light; blasted ones break into pieces.
fn burst_tiles(
    tiles: Query<(&GridPos, &TileKind, &TileState), Changed<TileState>>,
    mut emitter: Emitter,
) {
    let count = tiles.iter().count();
    for (nth, (pos, kind, state)) in tiles.iter().enumerate() {
        let shards = share_of_shards(nth, count);
        let at = centre_of(pos.0);
        let (colour, shards) = match kind.0 {
            Tile::Gem(kind, _) => (colour_of(kind), shards),
            Tile::Relic => (GOLD, 0),
            Tile::Fragile => (PORCELAIN, 14),
        };
        match *state {
            TileState::Detonating { delay } if count > MOST_WITH_HALOS => {
                emitter.glint(at, colour, 1.0, delay)
            }
            TileState::Detonating { delay } => emitter.flare(at, colour, 1.0, delay),
            TileState::Blasted { delay } => emitter.shatter(at, colour, shards, delay),
            TileState::Charging | TileState::Leaving => {
                emitter.ring(at, GOLD, 0.5, 0.0);
                emitter.sparks(at, GOLD, 8, 0.0);
            }
            _ => {}
        }
    }
}

/// The shards for the `nth` of `count` things that break together.
fn share_of_shards(nth: usize, count: usize) -> usize {
    let before = |nth| nth * SHARDS_IN_A_WAVE / count;
    (before(nth + 1) - before(nth)).min(5)
}

fn splinter_blockers(mut damaged: MessageReader<Damaged>, mut emitter: Emitter) {
    let count = damaged.len();
    for (nth, fixture) in damaged.read().enumerate() {
        let shards = share_of_shards(nth, count);
        let (at, colour) = (centre_of(fixture.cell), debris_of(fixture.blocker));
        emitter.shatter(at, colour, shards, 0.0);
        let puff =
            Particle { life: 0.35, scale: [0.7, 1.4], colour: colour.with_alpha(0.6), ..default() };
        emitter.emit(Picture::PUFF, Layer::Dust.at(at), 0.0, puff);
    }
}

fn show_waves(
    mut happened: MessageReader<Happened>,
    session: If<Res<Session>>,
    mut emitter: Emitter,
) {
    let mut source = Vec2::ZERO;
    for event in happened.read() {
        match &event.0 {
            Event::Exploded(wave) => {
                for cell in wave.area.iter() {
                    let flash = Particle { life: 0.2, scale: [0.7, 1.0], hold: 0.45, ..default() };
                    emitter.flash(
                        Picture::FIRE,
                        Layer::Marks.at(centre_of(cell)),
                        shock_delay(wave, cell),
                        flash,
                    );
                }
                for cell in wave.shielded.iter() {
                    emitter.ring(centre_of(cell), Color::srgb(0.4, 0.95, 1.0), 0.3, 0.0);
                }
                show_volley(&wave.volley, session.game(), &mut emitter);
                source = heart_of(wave);
                // The numbers grow and warm as a cascade builds.
                let heat = wave.number.min(5) as f32 - 1.0;
                let colour = if wave.number == 1 {
                    Color::WHITE
                } else {
                    Color::hsl(58.0 - 8.0 * heat, 1.0, 0.66)
                };
                emitter.points(source, wave.points, colour, 1.0 + 0.15 * heat, 0.0);
                let reach = f32::from(session.game().rules().blast_radius);
                if reach > 0.0 && wave.matched.len() <= 5 && wave.volley.fired.cells().is_empty() {
                    emitter.ring(source, GOLD, reach + 0.4, 0.0);
                }
            }
            &Event::WellAimed(points) => {
                let sight =
                    Particle { life: 0.6, scale: [3.0, 1.3], colour: GOLD, hold: 0.6, ..default() };
                emitter.emit(Picture::File("ui/target"), Layer::Comets.at(source), 0.0, sight);
                emitter.points(source, points, Color::srgb(0.55, 1.0, 0.6), 1.15, 0.55);
            }
            _ => {}
        }
    }
}

fn let_off_fireworks(
    mut fireworks: MessageReader<Firework>,
    session: Res<Session>,
    mut emitter: Emitter,
) {
    let board = session.game().board();
    let cells = board.grid().cells();
    for firework in fireworks.read() {
        let Some(at) = cells.nth(rand::random_range(0..cells.len().max(1))).map(centre_of) else {
            continue;
        };
        let delay = emitter.comet(Vec2::new(at.x, -f32::from(board.size().rows)), at, 1.6, 0.0);
        emitter.flare(at, GOLD, 1.8, delay);
        emitter.ring(at, GOLD, 2.0, delay);
        for kind in Kind::first(Kind::COUNT) {
            emitter.shatter(at, colour_of(kind), 3, delay);
            emitter.sparks(at, colour_of(kind), 2, delay);
        }
        if firework.points > 0 {
            emitter.points(at, firework.points, GOLD, 1.3, delay);
        }
    }
}

/// The middle of what set the wave off.
fn heart_of(wave: &Wave) -> Vec2 {
    let sources = wave.matched | wave.volley.fired.cells() | wave.delivered;
    let first = sources.first().map_or(Vec2::ZERO, centre_of);
    let centre = sources.iter().map(centre_of).sum::<Vec2>() / sources.len().max(1) as f32;
    // Between two far matches it would belong to neither.
    if centre.distance(first) < 2.5 { centre } else { first }
}
