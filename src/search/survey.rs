//! The breadth-first search behind the solver.
//!
//! Every move uses up something on the board, so the positions run out, and most puzzles have few
//! enough to visit them all. Taking them in order of depth plays each move of each position once.

use super::{
    solver::{Solution, is_solved},
    visited::{Step, Visited},
};
use crate::rules::{Game, Position, Silent, Word};

/// A search keeps no more positions than fit in this, whatever its budget.
pub const MOST_SEARCH_BYTES: usize = 1 << 30;
/// The positions searched between two reports of headway.
const REPORT_EVERY: u32 = 1 << 14;

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    FirstWin,
    /// On to the last position that can be reached. No later search of the game needs more.
    Everything,
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    pub positions: u32,
    /// No solution has fewer moves, unless one has been found.
    pub depth: u32,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    pub solution: Solution,
    /// The positions kept: all those met from which the game could go on.
    pub positions: u32,
    /// The sequences of moves that are as short as the solution, if the extent was `Everything`.
    pub shortest_solutions: u32,
}

impl Survey {
    pub(super) fn at_once(solution: Solution) -> Self {
        let shortest_solutions = matches!(solution, Solution::Solved(_)).into();
        Self { solution, positions: 0, shortest_solutions }
    }
}

/// Searches from `game`, which must be `Idle`.
pub(super) fn breadth_first<W: Word, P: Position<W>>(
    mut game: Game<W>,
    budget: u32,
    extent: Extent,
    watch: &mut dyn FnMut(Headway),
) -> Survey {
    let budget = budget.min(Visited::<P>::room_in(MOST_SEARCH_BYTES));
    let moves_played = game.tally().moves;
    let mut visited = Visited::new(P::of(&game));
    let mut found = Survey::at_once(Solution::Unsolvable);
    let (mut index, mut depth, mut depth_ends) = (0, 0, 1);
    'search: while index < visited.len() {
        if index == depth_ends {
            (depth, depth_ends) = (depth + 1, visited.len());
        }
        if index % REPORT_EVERY == REPORT_EVERY - 1 {
            watch(Headway { positions: visited.len(), depth: depth + 1 });
        }
        visited.position(index).restore(&mut game, moves_played + depth);
        for choice in game.legal_moves().iter() {
            let mut next = game.clone();
            next.play(choice).expect("the rules listed this move");
            next.settle(&mut Silent);
            let step = Step { from: index, choice };
            if next.outcome().is_none() {
                visited.arrive(P::of(&next), step, depth_ends);
                if visited.len() > budget {
                    found = Survey::at_once(Solution::OutOfBudget);
                    break 'search;
                }
            } else if is_solved(&next) {
                if found.solution == Solution::Unsolvable {
                    found.solution = Solution::Solved(visited.moves_through(step));
                }
                if matches!(&found.solution, Solution::Solved(best) if best.len() > depth as usize)
                {
                    found.shortest_solutions =
                        found.shortest_solutions.saturating_add(visited.routes(index));
                }
                if extent == Extent::FirstWin {
                    break 'search;
                }
            }
        }
        index += 1;
    }
    Survey { positions: visited.len().min(budget), ..found }
}
