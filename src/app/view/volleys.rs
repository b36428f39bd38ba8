//! The effect of each special, and of each pair.

use std::iter;

use bevy::prelude::*;

use super::emitter::Emitter;
use crate::{
    app::play::centre_of,
    rules::{Cell, Direction, Game, Grid, Special, Volley},
};

const EMBER: Color = Color::srgb(1.0, 0.55, 0.2);
/// The seconds that a Prism's beams take to light the copies of its partner.
const BEAM_TIME: f32 = 0.1;

pub(super) fn show_volley(volley: &Volley, game: &Game, emitter: &mut Emitter) {
    use Special::{Bomb, Prism};

    let (grid, radius) = (game.board().grid(), f32::from(game.rules().blast_radius));
    let fired =
        || volley.fired.cells().iter().filter_map(|cell| Some((cell, volley.fired.at(cell)?)));
    for (cell, special) in fired() {
        match special {
            Prism => {
                for (n, gem) in (0u16..).zip(volley.picked.iter()) {
                    emitter.beam(centre_of(cell), centre_of(gem), rainbow(f32::from(n) / 7.0));
                }
                emitter.flare(centre_of(cell), Color::WHITE, 1.5, 0.0);
            }
            _ => go_off(emitter, grid, cell, special, radius, 0.0),
        }
    }

    // A pair adds a flourish of its own, where the two met.
    let (Some(pair), Some(choice)) = (volley.pair, game.last_move()) else { return };
    let cells = choice.cells();
    let middle = centre_of(cells[0]).midpoint(centre_of(cells[1]));
    match pair {
        [Prism, _] => (0..5u8).for_each(|n| {
            emitter.ring(middle, rainbow(f32::from(n) / 5.0), 7.0, 0.05 * f32::from(n))
        }),
        [partner, Prism] => {
            for gem in volley.picked.iter() {
                go_off(emitter, grid, gem, partner, 0.0, BEAM_TIME);
            }
        }
        [Bomb, _] => {
            emitter.flare(middle, EMBER, 3.0, 0.0);
            (0..3u8).for_each(|n| emitter.ring(middle, EMBER, radius + 2.5, 0.07 * f32::from(n)));
        }
        [_, other] => {
            let size = if other == Bomb { 2.0 * radius + 3.0 } else { radius + 1.5 };
            for way in Direction::ALL {
                emitter.comet(middle, end_of_lane(grid, cells[0], way), size, 0.0);
            }
        }
    }
}

fn go_off(
    emitter: &mut Emitter,
    grid: &Grid,
    cell: Cell,
    special: Special,
    radius: f32,
    delay: f32,
) {
    let at = centre_of(cell);
    if special == Special::Bomb {
        emitter.flare(at, EMBER, 1.0 + radius, delay);
        emitter.ring(at, EMBER, radius + 1.0, delay);
    } else {
        let way = if special == Special::RowRocket { Direction::Right } else { Direction::Down };
        for way in [way, way.opposite()] {
            emitter.comet(at, end_of_lane(grid, cell, way), 1.5 + radius, delay);
        }
    }
}

/// Where a rocket from `cell` meets a wall or the board's edge.
fn end_of_lane(grid: &Grid, cell: Cell, way: Direction) -> Vec2 {
    let next = |&cell: &Cell| {
        cell.toward(way).filter(|&next| grid.size().contains(next) && !grid.has_wall(cell, way))
    };
    centre_of(iter::successors(Some(cell), next).last().unwrap_or(cell))
}

fn rainbow(turns: f32) -> Color {
    Color::hsl(turns.fract() * 360.0, 1.0, 0.72)
}
