//! What the aimed move would match and clear. This is how players aim.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Painted, Picture,
    comfort::Comfort,
    layer::Layer,
    looks::{colour_of, spawn_face},
};
use crate::{
    app::{
        Stage,
        play::{Aim, BoardRoot, Layout, Session, centre_of, tween},
        screen::Screen,
    },
    rules::{Board, Cell, Cells, Direction, Kind, Move, Special, Swap, Tile, Wave},
};

const CURSOR: Color = Color::srgba(1.0, 1.0, 1.0, 0.04);
const BLAST_FLOOR: Color = Color::srgba(0.95, 0.3, 0.08, 0.3);
const BLAST_EDGE: Color = Color::srgb(1.0, 0.54, 0.2);
const MATCH_FLOOR: Color = Color::srgba(1.0, 0.9, 0.6, 0.62);
const FIRED_FLOOR: Color = Color::srgba(1.0, 0.8, 0.3, 0.6);
const FOCUS: Color = Color::srgb(0.45, 1.0, 1.0);
const NO_MATCH: Color = Color::srgba(0.6, 0.58, 0.75, 0.8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>().add_systems(
        Update,
        redraw
            .in_set(Stage::Show)
            .run_if(in_state(Screen::Playing))
            .run_if(resource_changed::<Aim>.or_eager(resource_exists_and_changed::<Layout>)),
    );
}

/// The wave that the board is showing, straight from the rules.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Preview(Option<Wave>);

/// The parent of all that the preview draws.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Overlay;

fn redraw(
    mut commands: Commands,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<Overlay>>,
    aim: Res<Aim>,
    session: Res<Session>,
    layout: Res<Layout>,
    comfort: Res<Comfort>,
    mut preview: ResMut<Preview>,
) {
    old.iter().for_each(|overlay| commands.entity(overlay).despawn());
    let wave =
        aim.choice.filter(|_| aim.is_settled).and_then(|choice| session.game().preview(choice));
    preview.set_if_neq(Preview(wave));

    let board = session.game().board();
    commands.spawn((Overlay, ChildOf(*root))).with_children(|overlay| {
        let mut pen = Pen { overlay, pixel: 1.0 / layout.cell_pixels() as f32 };
        if let Some(cell) = aim.cursor.filter(|&cell| board.grid().cells().contains(cell)) {
            pen.tint(Cells::only(cell), CURSOR);
        }
        if let Some(cell) = aim.cursor.filter(|_| aim.is_stepping) {
            pen.outline(Cells::only(cell), FOCUS, 0.08, Layer::Walls);
        }
        if let Some(choice) = aim.choice.filter(|_| aim.is_suggested && !session.is_watching()) {
            pen.pointing_hand(choice, comfort.allows_motion);
        }
        match (aim.choice, aim.picked) {
            (Some(Move::Swap(swap)), _) => {
                pen.arrows(swap, if wave.is_some() { Color::WHITE } else { NO_MATCH })
            }
            (_, Some(cell)) => pen.mark(Picture::File("ui/brackets"), cell, Vec2::ZERO, 1.0),
            (_, None) => {}
        }
        if let (Some(wave), Some(choice)) = (&wave, aim.choice) {
            pen.wave(wave, choice, board);
        }
    });
}

struct Pen<'a, 'w> {
    overlay: &'a mut ChildSpawnerCommands<'w>,
    /// One physical pixel, in cells.
    pixel: f32,
}

impl Pen<'_, '_> {
    fn wave(&mut self, wave: &Wave, choice: Move, board: &Board) {
        let area = wave.area & board.grid().cells();
        self.tint(area - wave.matched, BLAST_FLOOR);
        self.outline(area, BLAST_EDGE, 0.06, Layer::Outline);
        // The floor under a match takes the colour of the gems that would make it.
        for cell in wave.matched.iter() {
            if let Some(Tile::Gem(kind, _)) = board.tile(choice.source_of(cell)) {
                self.tint(Cells::only(cell), MATCH_FLOOR.mix(&colour_of(kind), 0.3));
            }
        }
        self.outline(wave.matched, Color::WHITE, 0.04, Layer::Outline);

        for cell in wave.volley.fired.cells().iter().map(|cell| choice.source_of(cell)) {
            self.tint(Cells::only(cell), FIRED_FLOOR);
            self.mark(Picture::FLARE, cell, Vec2::new(-0.3, 0.3), 0.5);
        }
        for cell in wave.hits.iter() {
            // A gem that stands on the blocker, or in it, must stay readable.
            let (offset, size) = if board.tile(cell).is_some() {
                (Vec2::new(0.32, -0.32), 0.34)
            } else {
                (Vec2::ZERO, 0.56)
            };
            self.mark(Picture::File("ui/target"), cell, offset, size);
        }
        for cell in wave.made.cells().iter() {
            if let (Some(special), Some(Tile::Gem(kind, _))) =
                (wave.made.at(cell), board.tile(choice.source_of(cell)))
            {
                // In the corner that the swap's arrow leaves free.
                let free = (centre_of(cell) - centre_of(choice.source_of(cell))).signum();
                self.badge(special, kind, centre_of(cell) + 0.34 * free);
            }
        }
        for cell in wave.broken.iter().map(|cell| choice.source_of(cell)) {
            self.mark(Picture::File("ui/warning"), cell, Vec2::new(0.16, -0.14), 0.68);
        }
    }

    fn tint(&mut self, cells: Cells, colour: Color) {
        for cell in cells.iter() {
            self.overlay
                .spawn((Sprite::from_color(colour, Vec2::ONE), Layer::Marks.at(centre_of(cell))));
        }
    }

    fn outline(&mut self, cells: Cells, colour: Color, width: f32, layer: Layer) {
        // An even count of pixels, so that the line sits squarely on the edge.
        let width = (width / self.pixel / 2.0).ceil() * 2.0 * self.pixel;
        for (cell, side) in cells.boundary() {
            let outward = match side {
                Direction::Up => Vec2::Y,
                Direction::Down => Vec2::NEG_Y,
                Direction::Left => Vec2::NEG_X,
                Direction::Right => Vec2::X,
            };
            let size = outward.perp().abs() + width;
            self.overlay.spawn((
                Sprite::from_color(colour, size),
                layer.at(centre_of(cell) + outward / 2.0),
            ));
        }
    }

    fn mark(&mut self, picture: Picture, cell: Cell, offset: Vec2, size: f32) {
        let place = Layer::Badges.at(centre_of(cell) + offset);
        self.overlay.spawn((Painted(picture), Sprite::sized(Vec2::splat(size)), place));
    }

    /// A small copy of the special that the move would make, in the corner of its cell.
    fn badge(&mut self, special: Special, kind: Kind, at: Vec2) {
        let place = Layer::Dust.at(at).with_scale(Vec3::new(0.66, 0.66, 1.0));
        let place = (place, ChildOf(self.overlay.target_entity()));
        let mut badge =
            spawn_face(self.overlay.commands_mut(), place, Picture::Gem(kind), Some(special));
        badge.with_child((
            Painted(Picture::File("ui/medal")),
            Sprite::sized(Vec2::splat(1.2)),
            Transform::from_xyz(0.0, 0.0, -0.2),
        ));
    }

    /// A hand that shows the move three times, and then rests.
    fn pointing_hand(&mut self, choice: Move, moves: bool) {
        let [from, to] = choice.cells().map(|cell| centre_of(cell) + Vec2::new(0.08, -0.1));
        let mut hand = self.overlay.spawn((
            Painted(Picture::File("ui/hand")),
            Sprite::sized(Vec2::splat(1.5)),
            Layer::Words.at(to),
        ));
        if moves {
            hand.insert(tween(2.4, move |hand: &mut Transform, t| {
                let stroke = if t < 1.0 { (t * 3.0).fract() * 1.5 } else { 1.0 };
                *hand =
                    Layer::Words.at(from.lerp(to, EaseFunction::SmoothStep.sample_clamped(stroke)));
            }));
        }
    }

    fn arrows(&mut self, swap: Swap, color: Color) {
        let [a, b] = swap.cells().map(centre_of);
        let turn = Quat::from_rotation_z(if swap.is_vertical() { FRAC_PI_2 } else { 0.0 });
        self.overlay.spawn((
            Painted(Picture::File("ui/arrows")),
            Sprite { color, ..Sprite::sized(Vec2::splat(0.56)) },
            Layer::Badges.at(a.midpoint(b)).with_rotation(turn),
        ));
    }
}
