//! The tile entities. This is the only module that writes their three components.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BoardRoot, Session, centre_of, shock_delay};
use crate::rules::{Board, Cell, Cells, Fall, Size, Swap, Tile, Wave};

/// The cell that the rules say a tile is in. Its transform may still be on the way there.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GridPos(pub Cell);

/// What a tile is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct TileKind(pub Tile);

/// What a tile is doing. It picks the tile's tween, and a phase lasts while any tile is busy.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum TileState {
    Idle,
    Swapping {
        from: Cell,
    },
    /// Going part of the way to a swap that makes no match, and back.
    Rebounding {
        toward: Cell,
    },
    /// Swelling, as part of a match.
    Matched,
    /// Fully swollen, and waiting to go off.
    Primed,
    /// A matched gem or a special, going off after so many seconds.
    Detonating {
        delay: f32,
    },
    /// Caught in a blast, which reaches it after so many seconds.
    Blasted {
        delay: f32,
    },
    /// A matched gem that stays, as a new special.
    Charging,
    /// A matched gem that stays, because its chain took the hit.
    Subsiding,
    /// A relic going out by the foot of the board.
    Leaving,
    /// Being taken by the creeper.
    Smothered,
    Falling {
        rows: u8,
    },
    Spawning(Entrance),
    Shuffling {
        from: Cell,
    },
}

/// How a new tile comes on to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// It falls so many rows, from behind the frame at the top of row `top`.
    Drop { rows: u8, top: u8 },
    /// It grows where it stands.
    Grow,
}

impl TileState {
    pub fn is_busy(&self) -> bool {
        !matches!(self, Self::Idle | Self::Primed)
    }
}

/// Applies the rules' events to the tile entities.
#[derive(SystemParam)]
pub(super) struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    root: Single<'w, 's, Entity, With<BoardRoot>>,
    entities: Query<'w, 's, Entity, With<TileKind>>,
    tiles: Query<'w, 's, (&'static mut GridPos, &'static mut TileKind, &'static mut TileState)>,
}

impl Tiles<'_, '_> {
    pub fn swap(&mut self, swap: Swap) {
        for (mut pos, _, mut state) in &mut self.tiles {
            if let Some(other) = swap.other(pos.0) {
                *state = TileState::Swapping { from: pos.0 };
                pos.0 = other;
            }
        }
    }

    pub fn rebound(&mut self, swap: Swap) {
        for (pos, _, mut state) in &mut self.tiles {
            if let Some(toward) = swap.other(pos.0) {
                *state = TileState::Rebounding { toward };
            }
        }
    }

    pub fn mark_matched(&mut self, cells: Cells) {
        for (pos, _, mut state) in &mut self.tiles {
            if cells.contains(pos.0) {
                *state = TileState::Matched;
            }
        }
    }

    pub fn explode(&mut self, wave: &Wave) {
        let sources = wave.matched | wave.volley.fired.cells();
        for (pos, mut kind, mut state) in &mut self.tiles {
            let cell = pos.0;
            if let (Some(special), Tile::Gem(gem, _)) = (wave.made.at(cell), kind.0) {
                kind.0 = Tile::Gem(gem, Some(special));
                *state = TileState::Charging;
            } else if wave.cleared.contains(cell) {
                let delay = shock_delay(wave, cell);
                *state = if sources.contains(cell) {
                    TileState::Detonating { delay }
                } else {
                    TileState::Blasted { delay }
                };
            } else if wave.matched.contains(cell) {
                *state = TileState::Subsiding;
            } else if wave.delivered.contains(cell) {
                *state = TileState::Leaving;
            }
        }
    }

    pub fn smother(&mut self, cell: Cell) {
        for (_, _, mut state) in self.tiles.iter_mut().filter(|(pos, ..)| pos.0 == cell) {
            *state = TileState::Smothered;
        }
    }

    pub fn drop(&mut self, fall: &Fall) {
        for (mut pos, _, mut state) in &mut self.tiles {
            let landing = fall.landing(pos.0);
            if landing != pos.0 {
                *state = TileState::Falling { rows: landing.row - pos.row };
                pos.0 = landing;
            }
        }
    }

    /// Spawns the tiles of `cells`. Those under open sky fall in as one stack for each column.
    pub fn refill(&mut self, cells: Cells, board: &Board) {
        let mut entrances: Vec<_> =
            cells.iter().map(|cell| (cell, board.inlet_above(cell))).collect();
        // From the bottom up, so that the first in each column sets how far its stack falls.
        entrances.reverse();
        let mut stack_heights = [None; *Size::SIDES.end() as usize];
        for (cell, inlet) in entrances {
            let entrance = inlet.map_or(Entrance::Grow, |top| {
                let rows = *stack_heights[usize::from(cell.col)].get_or_insert(cell.row - top + 1);
                Entrance::Drop { rows, top }
            });
            self.spawn(cell, board, entrance);
        }
    }

    /// Sends each loose gem to a cell that now holds its like. Any left over become what is missing.
    pub fn rearrange(&mut self, board: &Board) {
        let loose = board.gems() & board.loose_tiles();
        let mut places: Vec<(Cell, Tile)> =
            loose.iter().filter_map(|cell| Some((cell, board.tile(cell)?))).collect();
        let mut left_over = Vec::new();
        for (mut pos, kind, mut state) in
            self.tiles.iter_mut().filter(|(pos, ..)| loose.contains(pos.0))
        {
            *state = TileState::Shuffling { from: pos.0 };
            match places.iter().position(|&(_, tile)| tile == kind.0) {
                Some(index) => pos.0 = places.swap_remove(index).0,
                None => left_over.push((pos, kind)),
            }
        }
        for ((mut pos, mut kind), place) in left_over.into_iter().zip(places) {
            (pos.0, kind.0) = place;
        }
    }

    /// Jumps to another board. Tiles that are already right stay, and the rest grow in.
    pub fn restore(&mut self, board: &Board) {
        let mut missing = board.tiles();
        for (tile, (pos, kind, state)) in
            self.entities.iter().filter_map(|tile| Some((tile, self.tiles.get(tile).ok()?)))
        {
            if *state == TileState::Idle && board.tile(pos.0) == Some(kind.0) {
                missing -= Cells::only(pos.0);
            } else {
                self.commands.entity(tile).despawn();
            }
        }
        for cell in missing.iter() {
            self.spawn(cell, board, Entrance::Grow);
        }
    }

    fn spawn(&mut self, cell: Cell, board: &Board, entrance: Entrance) {
        if let Some(tile) = board.tile(cell) {
            self.commands.spawn((
                GridPos(cell),
                TileKind(tile),
                TileState::Spawning(entrance),
                Transform::from_translation(centre_of(cell).extend(0.0)).with_scale(Vec3::ZERO),
                Visibility::default(),
                ChildOf(*self.root),
            ));
        }
    }
}

/// Spawns the tiles of a new game.
pub(super) fn deal(mut tiles: Tiles, session: Res<Session>) {
    tiles.restore(session.game().board());
}

/// Moves a tile on from a state whose tween has ended.
pub(super) fn finish(mut tile: EntityCommands, state: &mut TileState) {
    match state {
        TileState::Detonating { .. }
        | TileState::Blasted { .. }
        | TileState::Leaving
        | TileState::Smothered => tile.despawn(),
        TileState::Matched => *state = TileState::Primed,
        _ => *state = TileState::Idle,
    }
}
