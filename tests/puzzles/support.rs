//! Playing moves through the rules, with no help from the search.

use blastfall::rules::{Game, Move, Outcome, Setup, Silent};

pub fn settled(setup: &Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, seed);
    game.settle(&mut Silent);
    game
}

pub fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &choice in moves {
        game.play(choice).unwrap();
        game.settle(&mut Silent);
    }
    game
}

pub fn is_solved(game: &Game) -> bool {
    match game.goals() {
        [] => game.board().gems().is_empty(),
        _ => game.outcome() == Some(Outcome::Won),
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Shortest {
    pub moves: usize,
    pub solutions: usize,
}

/// A breadth-first search of every sequence of moves. It merges nothing and prunes nothing.
pub fn plain_search(game: &Game) -> Option<Shortest> {
    let mut games = vec![game.clone()];
    for moves in 0.. {
        match games.iter().filter(|game| is_solved(game)).count() {
            0 if games.is_empty() => break,
            0 => {}
            solutions => return Some(Shortest { moves, solutions }),
        }
        games = games
            .iter()
            .flat_map(|game| game.legal_moves().iter().map(|choice| after(game, &[choice])))
            .collect();
    }
    None
}
