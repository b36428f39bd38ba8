//! Games from text, and what happened in them.

use blastfall::{
    level::notation,
    rules::{Cells, Dice, Event, Game, Move, Wave, Word},
};

use crate::common::{cell, level};

/// An unsettled game of the level with these keys.
pub fn game(keys: &str) -> Game {
    Game::new(&level(&format!("({keys})")).setup, 1)
}

pub fn settle(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    game.settle(&mut events);
    events
}

/// Settles the game, plays `choice`, and gives the events of that turn.
pub fn turn(game: &mut Game, choice: Move) -> Vec<Event> {
    settle(game);
    game.play(choice).unwrap();
    settle(game)
}

pub fn waves(events: &[Event]) -> Vec<Wave> {
    events
        .iter()
        .filter_map(|event| if let Event::Exploded(wave) = event { Some(*wave) } else { None })
        .collect()
}

/// Reads `"0,1 2,3"`.
pub fn cells(text: &str) -> Cells {
    text.split_whitespace().map(cell).collect()
}

/// The board's rows, joined by `/`.
pub fn drawn(game: &Game) -> String {
    notation::rows(game.board()).join("/")
}

pub fn any_move<W: Word>(game: &Game<W>, dice: &mut Dice) -> Option<Move> {
    let moves = game.legal_moves();
    moves.iter().nth(dice.below(moves.len()) as usize)
}
