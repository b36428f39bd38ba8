//! The tween for each tile state.

use std::{f32::consts::PI, time::Duration};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
    window::RequestRedraw,
};
use bevy_tweening::{AnimCompletedEvent, AnimationSystem, Lens, Tween, TweenAnim};

use super::{Entrance, GridPos, Session, TileState, centre_of, tiles};
use crate::{
    app::{Stage, data::Prefs},
    rules::{Cell, Wave},
};

// In seconds. The four of a wave, with a frame for the cascade check, come to under 0.45.
const SWAP: f32 = 0.13;
const SWELL: f32 = 0.048;
const BURST: f32 = 0.082;
const LONGEST_FALL: f32 = 0.132;
const REBOUND: f32 = 0.26;
const GROW: f32 = 0.132;
const CHARGE: f32 = 0.18;
const LEAVE: f32 = 0.3;
const SHUFFLE: f32 = 0.6;

/// How large a matched tile swells.
const SWOLLEN: f32 = 1.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            start_tweens
                .before(AnimationSystem::AnimationUpdate)
                .run_if(resource_exists::<Session>),
            finish_tweens.after(AnimationSystem::AnimationUpdate),
        )
            .in_set(Stage::Animate),
    );
}

/// A tween that hands `pose` its progress, from 0 to 1.
pub fn tween<C: Component<Mutability = Mutable>>(
    seconds: f32,
    pose: impl Fn(&mut C, f32) + Send + Sync + 'static,
) -> TweenAnim {
    struct Pose<F>(F);
    impl<C, F: Fn(&mut C, f32)> Lens<C> for Pose<F> {
        fn lerp(&mut self, mut target: Mut<C>, ratio: f32) {
            self.0(&mut target, ratio);
        }
    }
    // A tween of no length would end without posing its target.
    let duration = Duration::from_secs_f32(seconds.max(0.001));
    TweenAnim::new(Tween::new(EaseFunction::Linear, duration, Pose(pose)))
}

/// The seconds that `wave` takes to reach `cell`. Specials go slowly enough to be followed.
pub fn shock_delay(wave: &Wave, cell: Cell) -> f32 {
    let steps = f32::from(wave.distance_to(cell));
    if wave.volley.fired.cells().is_empty() { 0.012 * steps.min(3.0) } else { 0.06 + 0.038 * steps }
}

/// How fast the board moves just now.
#[derive(SystemParam)]
pub struct Pace<'w> {
    session: Res<'w, Session>,
    prefs: Res<'w, Prefs>,
}

impl Pace<'_> {
    /// 1 is the usual speed. A long cascade gathers speed, so that the player is not kept waiting.
    pub fn speed(&self) -> f32 {
        let game = self.session.game();
        let late_waves = if game.phase().is_settled() { 0 } else { game.waves().saturating_sub(3) };
        (1.0 + 0.12 * late_waves as f32).min(4.0) * self.prefs.speed
    }
}

fn start_tweens(
    mut commands: Commands,
    tiles: Query<(Entity, &GridPos, &TileState), Changed<TileState>>,
    pace: Pace,
) {
    let rows_to_fall = |state: &TileState| match *state {
        TileState::Falling { rows } | TileState::Spawning(Entrance::Drop { rows, .. }) => rows,
        _ => 0,
    };
    let longest_fall = tiles.iter().map(|(.., state)| rows_to_fall(state)).max().unwrap_or(0);
    for (tile, pos, state) in &tiles {
        let home = centre_of(pos.0);
        let tween = match *state {
            TileState::Idle | TileState::Primed => continue,
            TileState::Swapping { from } => slide(centre_of(from), home),
            TileState::Rebounding { toward } => rebound(home, centre_of(toward)),
            TileState::Matched => {
                resize(SWELL, |t| 1.0.lerp(SWOLLEN, EaseFunction::QuadraticOut.sample_clamped(t)))
            }
            TileState::Detonating { delay } => {
                after_shock(delay, |tile, t| tile.scale = sized(SWOLLEN + 0.3 * t))
            }
            TileState::Blasted { delay } => after_shock(delay, |tile, t| {
                tile.scale = sized(1.0 - t);
                tile.rotation = Quat::from_rotation_z(0.9 * t);
            }),
            TileState::Charging => {
                resize(CHARGE, |t| 1.6.lerp(1.0, EaseFunction::QuadraticIn.sample_clamped(t)))
            }
            TileState::Subsiding => resize(BURST, |t| SWOLLEN.lerp(1.0, t)),
            TileState::Leaving => tween(LEAVE, move |tile: &mut Transform, t| {
                let t = EaseFunction::BackIn.sample_clamped(t);
                *tile =
                    Transform::from_xyz(home.x, home.y - 0.7 * t, 0.5).with_scale(sized(1.0 - t));
            }),
            TileState::Smothered => resize(LEAVE, |t| 1.0 - t),
            TileState::Falling { rows } | TileState::Spawning(Entrance::Drop { rows, .. }) => {
                fall(home, rows, longest_fall)
            }
            TileState::Spawning(Entrance::Grow) => {
                resize(GROW, |t| EaseFunction::BackOut.sample_clamped(t))
            }
            TileState::Shuffling { from } => swirl(centre_of(from), home),
        };
        commands.entity(tile).insert(tween.with_speed(pace.speed().into()));
    }
}

fn finish_tweens(
    mut commands: Commands,
    mut completed: MessageReader<AnimCompletedEvent>,
    mut tiles: Query<&mut TileState>,
    running: Query<(), With<TweenAnim>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for &AnimCompletedEvent { anim_entity: tile, .. } in completed.read() {
        if let Ok(mut state) = tiles.get_mut(tile) {
            tiles::finish(commands.entity(tile), &mut state);
        }
    }
    if !running.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn resize(seconds: f32, size: impl Fn(f32) -> f32 + Send + Sync + 'static) -> TweenAnim {
    tween(seconds, move |tile: &mut Transform, t| tile.scale = sized(size(t)))
}

/// Of two tiles that pass each other, one rises over the other.
fn pass(tile: &mut Transform, from: Vec2, to: Vec2, progress: f32) {
    let lift = (to - from).element_sum().signum() * (progress * PI).sin();
    tile.translation = from.lerp(to, progress).extend(0.5 * lift);
    tile.scale = sized(1.0 + 0.12 * lift);
}

fn slide(from: Vec2, to: Vec2) -> TweenAnim {
    tween(SWAP, move |tile, t| pass(tile, from, to, EaseFunction::QuadraticOut.sample_clamped(t)))
}

fn rebound(home: Vec2, toward: Vec2) -> TweenAnim {
    tween(REBOUND, move |tile, t| pass(tile, home, toward, 0.8 * 4.0 * t * (1.0 - t)))
}

/// The tile stands until the shock reaches it, and then goes.
fn after_shock(delay: f32, go: impl Fn(&mut Transform, f32) + Send + Sync + 'static) -> TweenAnim {
    let seconds = BURST.max(delay + BURST / 2.0);
    tween(seconds, move |tile: &mut Transform, t| {
        if t * seconds >= delay {
            go(tile, (t * seconds - delay) / (seconds - delay));
        }
    })
}

fn sized(size: f32) -> Vec3 {
    Vec3::new(size, size, 1.0)
}

/// All tiles of a phase fall under one gravity, so none overtakes the tile beneath it.
fn fall(home: Vec2, rows: u8, longest: u8) -> TweenAnim {
    let rows = f32::from(rows);
    let seconds = LONGEST_FALL * (rows / f32::from(longest.max(2))).sqrt();
    tween(seconds, move |tile: &mut Transform, t| {
        *tile = Transform::from_xyz(home.x, home.y + rows * (1.0 - t * t), 0.0);
    })
}

fn swirl(from: Vec2, to: Vec2) -> TweenAnim {
    tween(SHUFFLE, move |tile: &mut Transform, t| {
        let t = EaseFunction::SmoothStep.sample_clamped(t);
        let bulge = 4.0 * t * (1.0 - t);
        tile.translation = (from.lerp(to, t) + (to - from).perp() * 0.2 * bulge).extend(0.0);
        tile.scale = sized(1.0 - 0.35 * bulge);
    })
}
