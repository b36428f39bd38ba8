//! Playing moves through the rules, and checking what the search says against them.

use blastfall::{
    level::Level,
    rules::{Game, Goal, Limits, Move, Outcome, Setup, Silent},
    search::{DEFAULT_BUDGET, Extent, MOST_PUZZLE_POSITIONS, Part, Solution, hint, solve, survey},
};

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

/// Checks all that a puzzle promises, and gives the number of its shortest solutions.
pub fn assert_is_puzzle(puzzle: &Level) -> u32 {
    let (setup, par) = (&puzzle.setup, puzzle.par.unwrap() as usize);
    assert!(!setup.rules.refill && setup.limits == Limits::default(), "{puzzle}");
    assert!(setup.dealt.is_empty() && setup.board.matched(&setup.rules).is_empty(), "{puzzle}");
    assert_eq!(setup.goals[..], [Goal::ClearBoard], "{puzzle}");

    let game = settled(setup, 0);
    let whole = survey(&game, MOST_PUZZLE_POSITIONS, Extent::Everything, &mut |_| {});
    let Solution::Solved(moves) = whole.solution else { panic!("{whole:?} for {puzzle}") };
    assert_eq!(after(&game, &moves).outcome(), Some(Outcome::Won), "{puzzle}");
    let solutions = whole.shortest_solutions as usize;
    assert_eq!(plain_search(&game), Some(Shortest { moves: par, solutions }), "{puzzle}");
    assert_eq!(moves.len(), par, "{puzzle}");

    for part in Part::ALL {
        let Some(board) = part.taken_from(&setup.board) else { continue };
        let without = solve(&Game::new(&Setup { board, ..setup.clone() }, 0), DEFAULT_BUDGET);
        let is_idle = matches!(without, Solution::Solved(moves) if moves.len() == par);
        assert!(!is_idle, "{part:?} make no difference to {puzzle}");
    }
    whole.shortest_solutions
}

/// Follows the hints after each first move that leaves a way to win, and from the start.
pub fn assert_hints_are_shortest(puzzle: &Level) {
    let start = settled(&puzzle.setup, 0);
    let opened = start.legal_moves().iter().map(|choice| after(&start, &[choice]));
    for game in opened.chain([start.clone()]) {
        let Solution::Solved(moves) = solve(&game, DEFAULT_BUDGET) else { continue };
        let end = moves.iter().fold(game, |game, _| after(&game, &[hint(&game).unwrap()]));
        assert!(is_solved(&end), "{puzzle}");
    }
}
