//! From intents to moves: what the player points at, picks up and lets go.
//!
//! A choice is kept as tiles rather than cells, so one made during a cascade follows its tiles.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Counsel, GridPos, Session, TileKind, TileState};
use crate::{
    app::{
        Stage,
        screen::{Pause, Screen},
    },
    rules::{Cell, Direction, Move, Phase, Size, Tile},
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
            (
                follow_intents,
                play_chosen.run_if(in_state(Phase::Idle)).before(super::history::seek),
                publish_aim,
            )
                .chain()
                .in_set(Stage::Act),
        );
}

/// What a device asks for, whichever device it is.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Move the cursor to a cell, or off the board.
    Point(Option<Cell>),
    /// Move the cursor one cell, or with a tile selected, aim it that way.
    Step(Direction),
    Press,
    Release,
    /// A press and its release.
    Tap,
    Cancel,
}

/// A tile that the player tried to move in a way that cannot be played.
#[derive(Message, Clone, Copy, Debug)]
pub struct Refused(pub Entity);

/// What the board should show of the player's aim.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub cursor: Option<Cell>,
    /// Whether the cursor is moved by steps, and so has no pointer to show where it is.
    pub is_stepping: bool,
    /// The cell of the tile that is picked up.
    pub picked: Option<Cell>,
    /// The move that a click or a drop would try now, or that waits for the board to settle.
    pub choice: Option<Move>,
    /// Whether `choice` is a hint or a replay's next move, rather than the player's own.
    pub is_suggested: bool,
    /// Whether the board is at rest, so that `choice` can be previewed.
    pub is_settled: bool,
}

#[derive(Resource, Default)]
struct Hand {
    cursor: Option<Cell>,
    is_stepping: bool,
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

    fn step(&mut self, way: Direction, size: Size, tiles: &TileFinder) {
        let next = |cell: Cell| cell.toward(way).filter(|&next| size.contains(next));
        let selected = self.selected.and_then(|tile| tiles.cell_of(tile));
        let cursor = match (selected, self.cursor) {
            (_, None) => Some(Cell::new(size.rows / 2, size.cols / 2)),
            (Some(selected), Some(cursor)) if next(cursor) != Some(selected) => next(selected),
            (_, Some(cursor)) => next(cursor),
        };
        (self.cursor, self.is_stepping) = (cursor.or(self.cursor), true);
    }

    fn press(&mut self, tiles: &TileFinder) {
        self.pressed = tiles.resting_at(self.cursor);
        if self.aimed(tiles).is_none() && self.pressed != self.selected {
            self.selected = None;
        }
    }

    /// Returns the tiles whose move came to nothing.
    fn release(&mut self, tiles: &TileFinder) -> Option<[Entity; 2]> {
        let aimed = self.aimed(tiles);
        let pressed = self.pressed.take()?;
        let was_selected = self.selected.take() == Some(pressed);
        if let Some(pair) = aimed {
            return self.chosen.replace(pair);
        }
        if tiles.cell_of(pressed) != self.cursor {
            return Some([pressed; 2]);
        }
        self.selected = (!was_selected).then_some(pressed);
        None
    }
}

fn follow_intents(
    mut intents: MessageReader<Intent>,
    mut hand: ResMut<Hand>,
    session: Res<Session>,
    tiles: TileFinder,
    mut refused: MessageWriter<Refused>,
) {
    for &intent in intents.read().filter(|_| !session.is_watching()) {
        match intent {
            Intent::Point(cell) => (hand.cursor, hand.is_stepping) = (cell, false),
            Intent::Step(way) => hand.step(way, session.game().board().size(), &tiles),
            Intent::Tap if hand.cursor.is_none() => {
                hand.step(Direction::Down, session.game().board().size(), &tiles)
            }
            Intent::Cancel => {
                *hand = Hand { cursor: hand.cursor, is_stepping: hand.is_stepping, ..default() }
            }
            Intent::Press | Intent::Release | Intent::Tap => {
                if intent != Intent::Release {
                    hand.press(&tiles);
                }
                if intent != Intent::Press {
                    refused.write_batch(hand.release(&tiles).into_iter().flatten().map(Refused));
                }
            }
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
    counsel: Res<Counsel>,
    mut aim: ResMut<Aim>,
) {
    let picked = hand.picked(&tiles).and_then(|tile| tiles.cell_of(tile));
    let own = hand.aimed(&tiles).or(hand.chosen).and_then(|pair| tiles.move_of(pair));
    let is_settled = *phase == Phase::Idle && session.game().phase() == Phase::Idle;
    let suggested = counsel
        .hint
        .or(session.upcoming())
        .filter(|_| is_settled && picked.is_none() && own.is_none());
    aim.set_if_neq(Aim {
        cursor: hand.cursor,
        is_stepping: hand.is_stepping,
        picked,
        choice: own.or(suggested),
        is_suggested: suggested.is_some(),
        is_settled,
    });
}

fn let_go(mut hand: ResMut<Hand>, mut aim: ResMut<Aim>, mut intents: ResMut<Messages<Intent>>) {
    (*hand, *aim) = default();
    intents.clear();
}
