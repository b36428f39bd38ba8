//! From intents to moves: what the player points at, picks up and lets go.
//!
//! A choice is kept as tiles rather than cells, so one made during a cascade follows its tiles.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{GridPos, Session, TileKind, TileState};
use crate::{
    app::{
        Stage,
        screen::{Pause, Screen},
    },
    rules::{Cell, Move, Phase, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .init_resource::<Hand>()
        .add_message::<Intent>()
        .add_message::<Refused>()
        .add_systems(OnExit(Pause::Running), let_go)
        .add_systems(OnEnter(Screen::Playing), let_go)
        .add_systems(
            Update,
            (follow_intents, play_chosen.run_if(in_state(Phase::Idle)), publish_aim)
                .chain()
                .in_set(Stage::Act),
        );
}

/// What a device asks for, whichever device it is.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Move the cursor to a cell, or off the board.
    Point(Option<Cell>),
    Press,
    Release,
    Cancel,
}

/// A tile that the player tried to move in a way that cannot be played.
#[derive(Message, Clone, Copy, Debug)]
pub struct Refused(pub Entity);

/// What the board should show of the player's aim.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub cursor: Option<Cell>,
    /// The cell of the tile that is picked up.
    pub picked: Option<Cell>,
    /// The move that a click or a drop would try now, or that waits for the board to settle.
    pub choice: Option<Move>,
    /// Whether the board is at rest, so that `choice` can be previewed.
    pub is_settled: bool,
}

#[derive(Resource, Default)]
struct Hand {
    cursor: Option<Cell>,
    /// The tile that was clicked once.
    selected: Option<Entity>,
    /// The tile under a press that has not yet been released.
    pressed: Option<Entity>,
    /// A choice that waits for the board to settle.
    chosen: Option<[Entity; 2]>,
}

#[derive(SystemParam)]
struct TileFinder<'w, 's>(
    Query<'w, 's, (Entity, &'static GridPos, &'static TileState, &'static TileKind)>,
);

impl TileFinder<'_, '_> {
    /// A tile that is moving cannot be picked.
    fn resting_at(&self, cell: Option<Cell>) -> Option<Entity> {
        let found = self
            .0
            .iter()
            .find(|&(_, pos, state, _)| Some(pos.0) == cell && *state == TileState::Idle);
        found.map(|(tile, ..)| tile)
    }

    fn cell_of(&self, tile: Entity) -> Option<Cell> {
        self.0.get(tile).ok().map(|(_, pos, ..)| pos.0)
    }

    fn move_of(&self, [a, b]: [Entity; 2]) -> Option<Move> {
        Move::between(self.cell_of(a)?, self.cell_of(b)?).ok()
    }

    fn is_special(&self, tile: Entity) -> bool {
        self.0.get(tile).is_ok_and(|(.., kind)| matches!(kind.0, Tile::Gem(_, Some(_))))
    }
}

impl Hand {
    /// The tile being dragged, or else the one selected.
    fn picked(&self, tiles: &TileFinder) -> Option<Entity> {
        let dragged = self.pressed.filter(|&tile| tiles.cell_of(tile) != self.cursor);
        dragged.or(self.selected).or(self.pressed)
    }

    fn aimed(&self, tiles: &TileFinder) -> Option<[Entity; 2]> {
        let pair = [self.picked(tiles)?, tiles.resting_at(self.cursor)?];
        // A special fires on its second click, so that the first can show what it would clear.
        let can_fire = self.selected == Some(pair[0]) && tiles.is_special(pair[0]);
        tiles.move_of(pair).filter(|_| pair[0] != pair[1] || can_fire).map(|_| pair)
    }
}

fn follow_intents(
    mut intents: MessageReader<Intent>,
    mut hand: ResMut<Hand>,
    tiles: TileFinder,
    mut refused: MessageWriter<Refused>,
) {
    for &intent in intents.read() {
        match intent {
            Intent::Point(cell) => hand.cursor = cell,
            Intent::Press => {
                hand.pressed = tiles.resting_at(hand.cursor);
                if hand.aimed(&tiles).is_none() && hand.pressed != hand.selected {
                    hand.selected = None;
                }
            }
            Intent::Release => {
                let aimed = hand.aimed(&tiles);
                let Some(pressed) = hand.pressed.take() else { continue };
                let was_selected = hand.selected.take() == Some(pressed);
                if let Some(pair) = aimed {
                    refused
                        .write_batch(hand.chosen.replace(pair).into_iter().flatten().map(Refused));
                } else if tiles.cell_of(pressed) != hand.cursor {
                    refused.write(Refused(pressed));
                } else if !was_selected {
                    hand.selected = Some(pressed);
                }
            }
            Intent::Cancel => *hand = Hand { cursor: hand.cursor, ..default() },
        }
    }
}

fn play_chosen(
    mut hand: ResMut<Hand>,
    mut session: ResMut<Session>,
    tiles: TileFinder,
    mut refused: MessageWriter<Refused>,
) {
    if let Some(pair) = hand.chosen.take()
        && tiles.move_of(pair).is_none_or(|choice| session.attempt(choice).is_err())
    {
        refused.write_batch(pair.map(Refused));
    }
}

fn publish_aim(
    hand: Res<Hand>,
    tiles: TileFinder,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    mut aim: ResMut<Aim>,
) {
    aim.set_if_neq(Aim {
        cursor: hand.cursor,
        picked: hand.picked(&tiles).and_then(|tile| tiles.cell_of(tile)),
        choice: hand.aimed(&tiles).or(hand.chosen).and_then(|pair| tiles.move_of(pair)),
        is_settled: *phase == Phase::Idle && session.game().phase() == Phase::Idle,
    });
}

fn let_go(mut hand: ResMut<Hand>, mut aim: ResMut<Aim>) {
    (*hand, *aim) = default();
}
