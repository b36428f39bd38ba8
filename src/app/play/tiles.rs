//! The tile entities. This is the only module that writes their three components.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BoardRoot, Session, centre_of};
use crate::rules::{Board, Cell, Cells, Fall, Swap, Tile, Wave};

/// The cell that the rules say a tile is in. Its transform may still be on the way there.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GridPos(pub Cell);

/// What a tile is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct TileKind(pub Tile);

/// What a tile is doing. It picks the tile's tween, and a phase lasts while any tile is busy.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A matched tile going off.
    Detonating,
    /// Caught in a blast, so many steps from its source.
    Blasted {
        distance: u8,
    },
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
        for (pos, _, mut state) in &mut self.tiles {
            if wave.matched.contains(pos.0) {
                *state = TileState::Detonating;
            } else if wave.cleared.contains(pos.0) {
                *state = TileState::Blasted { distance: wave.distance_to(pos.0) };
            }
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

    /// Spawns the tiles of `cells`, each column's as one stack that falls in together.
    pub fn refill(&mut self, cells: Cells, board: &Board) {
        for cell in cells.iter() {
            let rows = cells.iter().filter(|other| other.col == cell.col).count() as u8;
            self.spawn(cell, board, Entrance::Drop { rows, top: 0 });
        }
    }

    /// Sends each tile to a cell that now holds its like. Any left over become what is missing.
    pub fn rearrange(&mut self, board: &Board) {
        let mut places: Vec<(Cell, Tile)> =
            board.tiles().iter().filter_map(|cell| Some((cell, board.tile(cell)?))).collect();
        let mut left_over = Vec::new();
        for (mut pos, kind, mut state) in &mut self.tiles {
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
    let board = session.game().board();
    for cell in board.tiles().iter() {
        tiles.spawn(cell, board, Entrance::Grow);
    }
}

/// Moves a tile on from a state whose tween has ended.
pub(super) fn finish(mut tile: EntityCommands, state: &mut TileState) {
    match state {
        TileState::Detonating | TileState::Blasted { .. } => tile.despawn(),
        TileState::Matched => *state = TileState::Primed,
        _ => *state = TileState::Idle,
    }
}
