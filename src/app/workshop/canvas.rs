//! The level on the game's own board, with its heat map and its problems.

use bevy::prelude::*;

use super::{Editor, Trial, Verdict, screen::SURROUND};
use crate::{
    app::{
        Stage,
        play::{BoardRoot, Fixture, PlaceBoard, centre_of},
        screen::Screen,
        view::{Layer, Painted, Picture, pieces_of},
    },
    level::{Content, Mark},
    rules::{Cells, Seat},
    search::{Bot, Solution},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShowsHeat(true)).add_systems(OnEnter(Screen::Workshop), spawn).add_systems(
        Update,
        (draw_level.after(Stage::Command).before(PlaceBoard), draw_report.in_set(Stage::Show))
            .run_if(in_state(Screen::Workshop)),
    );
}

#[derive(Resource)]
pub struct ShowsHeat(pub bool);

#[derive(Component)]
#[require(Transform, Visibility)]
struct Sketch;

#[derive(Component)]
#[require(Transform, Visibility)]
struct Notes;

fn spawn(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.set_changed();
    commands.spawn((
        BoardRoot::of(&editor.level().setup.board, SURROUND),
        DespawnOnExit(Screen::Workshop),
        children![Sketch, Notes],
    ));
}

fn draw_level(
    mut commands: Commands,
    editor: Res<Editor>,
    mut root: Single<&mut BoardRoot>,
    sketch: Single<Entity, With<Sketch>>,
) {
    if !editor.is_changed() {
        return;
    }
    let plan = editor.level().plan();
    root.set_if_neq(BoardRoot::of(&editor.level().setup.board, SURROUND));
    commands.entity(*sketch).despawn_children().with_children(|sketch| {
        for cell in plan.size().cells() {
            // The frame draws the walls.
            let spot = plan.spot(cell).with_mark(Mark::WallRight, 0).with_mark(Mark::WallBelow, 0);
            let alpha = if spot.content == Content::Hole { 0.3 } else { 1.0 };
            for (depth, piece) in (0u8..).zip(pieces_of(spot)) {
                let place = if piece.is_floor {
                    Layer::UnderTiles.at(centre_of(cell))
                } else {
                    Transform::from_translation(centre_of(cell).extend(0.1 * f32::from(depth)))
                };
                let sprite =
                    Sprite { color: Color::WHITE.with_alpha(alpha), ..Sprite::sized(piece.size) };
                sketch.spawn((
                    Painted(piece.picture),
                    sprite,
                    place.with_rotation(Quat::from_rotation_z(piece.turn)),
                ));
            }
        }
    });
}

fn draw_report(
    mut commands: Commands,
    trial: Single<Ref<Trial>>,
    shows_heat: Res<ShowsHeat>,
    notes: Single<Entity, With<Notes>>,
) {
    if !trial.is_changed() && !shows_heat.is_changed() {
        return;
    }
    commands.entity(*notes).despawn_children().with_children(|notes| {
        let Some(report) = trial.report() else { return };
        for cell in report.findings.iter().flat_map(|finding| finding.cells.iter()) {
            let place = Layer::Badges.at(centre_of(cell) + Vec2::new(0.16, -0.14));
            notes.spawn((
                Painted(Picture::File("ui/warning")),
                Sprite::sized(Vec2::splat(0.68)),
                place,
            ));
        }
        if let Verdict::Solved(Solution::Solved(moves)) = &report.verdict
            && let Some(first) = moves.first()
        {
            for cell in first.cells() {
                notes.spawn((
                    Painted(Picture::File("ui/brackets")),
                    Layer::Badges.at(centre_of(cell)),
                ));
            }
        }
        if let Some(heat) =
            report.stats(Bot::Greedy).map(|stats| &stats.heat).filter(|_| shows_heat.0)
        {
            let board = &trial.setup().board;
            let is_under = |fixture: Fixture| fixture.blocker.traits().seat == Seat::Under;
            for cell in board.grid().cells().iter() {
                let warmth = heat.at(cell) as f32 / heat.hottest().max(1) as f32;
                // What lies under the gem would be lost in a whole floor of heat, so it keeps the rim.
                let size = if Fixture::all_in(board, Cells::only(cell)).any(is_under) {
                    0.62
                } else {
                    1.0
                };
                let floor = (
                    Sprite::from_color(heat_colour(warmth), Vec2::splat(size)),
                    Layer::Marks.at(centre_of(cell)),
                );
                notes.spawn(floor);
            }
        }
    });
}

/// From dark to bright as well as from blue to gold, so that it reads without colour.
pub fn heat_colour(warmth: f32) -> Color {
    Color::oklch(0.22 + 0.58 * warmth, 0.08 + 0.08 * warmth, (280.0 + 150.0 * warmth) % 360.0)
}
