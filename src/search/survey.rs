//! The breadth-first search behind the solver.
//!
//! Every move uses up something on the board, so the positions run out, and most puzzles have few
//! enough to visit them all. Taking them in order of depth plays each move of each position once.

use std::{
    hash::Hash,
    ops::{ControlFlow, Range},
};

use rayon::prelude::*;

use super::{
    solver::{Solution, is_solved},
    visited::{Step, Visited},
};
use crate::rules::{Game, Position, Silent, Word};

/// A search keeps no more positions than fit in this, whatever its budget.
pub const MOST_SEARCH_BYTES: usize = 1 << 30;
/// Past this many positions, a search shares its work among rayon's threads and reports its headway.
const LONG_SEARCH: u32 = 1 << 17;
/// The positions whose moves are played in one go, by one thread, on a board of up to 8×8.
const BATCH: u32 = 32;
/// The positions that the threads share between two reports of headway.
const ROUND: u32 = 1 << 12;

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
pub(super) fn breadth_first<W: Word, P: Position<W> + Send + Sync>(
    game: &Game<W>,
    budget: u32,
    extent: Extent,
    watch: &mut dyn FnMut(Headway),
) -> Survey {
    let mut search = Search {
        visited: Visited::new(P::of(game)),
        budget: budget.min(Visited::<P>::room_in(MOST_SEARCH_BYTES)),
        extent,
        found: Survey::at_once(Solution::Unsolvable),
        depth: 0,
        layer: 0..1,
    };
    while !search.layer.is_empty() && search.take_layer(game, watch).is_continue() {
        search.depth += 1;
        search.layer = search.layer.end..search.visited.len();
    }
    Survey { positions: search.visited.len().min(search.budget), ..search.found }
}

struct Search<P> {
    visited: Visited<P>,
    budget: u32,
    extent: Extent,
    found: Survey,
    /// The moves that lead to the positions in `layer`.
    depth: u32,
    layer: Range<u32>,
}

/// Where a move leads, unless it loses.
enum Arrival<P> {
    Position(P),
    Win,
}

impl<P: Eq + Hash + Send + Sync> Search<P> {
    /// Plays every move of the layer. They are noted in one order, however many threads play them.
    fn take_layer<W: Word>(
        &mut self,
        game: &Game<W>,
        watch: &mut dyn FnMut(Headway),
    ) -> ControlFlow<()>
    where
        P: Position<W>,
    {
        for round in pieces(self.layer.clone(), ROUND) {
            // A wider board has more moves, and a whole batch is played before the budget is checked.
            let batches = pieces(round, BATCH / (W::LIMBS * W::LIMBS));
            if self.visited.len() < LONG_SEARCH {
                for batch in batches {
                    self.note(self.play_from(batch, game))?;
                }
            } else {
                watch(Headway { positions: self.visited.len(), depth: self.depth + 1 });
                let batches = Vec::from_iter(batches).into_par_iter();
                let played: Vec<_> = batches.map(|batch| self.play_from(batch, game)).collect();
                played.into_iter().try_for_each(|arrivals| self.note(arrivals))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn play_from<W: Word>(&self, batch: Range<u32>, start: &Game<W>) -> Vec<(Step, Arrival<P>)>
    where
        P: Position<W>,
    {
        let (mut game, mut arrivals) = (start.clone(), Vec::with_capacity(4 * batch.len()));
        for from in batch {
            self.visited.position(from).restore(&mut game, start.tally().moves + self.depth);
            for choice in game.legal_moves().iter() {
                let mut next = game.clone();
                next.play(choice).expect("the rules listed this move");
                next.settle(&mut Silent);
                if next.outcome().is_none() {
                    arrivals.push((Step { from, choice }, Arrival::Position(P::of(&next))));
                } else if is_solved(&next) {
                    arrivals.push((Step { from, choice }, Arrival::Win));
                }
            }
        }
        arrivals
    }

    fn note(&mut self, arrivals: Vec<(Step, Arrival<P>)>) -> ControlFlow<()> {
        for (step, arrival) in arrivals {
            match arrival {
                Arrival::Position(position) => self.visited.arrive(position, step, self.layer.end),
                Arrival::Win => self.note_win(step)?,
            }
            if self.visited.len() > self.budget {
                self.found = Survey::at_once(Solution::OutOfBudget);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn note_win(&mut self, step: Step) -> ControlFlow<()> {
        let Survey { solution, shortest_solutions, .. } = &mut self.found;
        if *solution == Solution::Unsolvable {
            *solution = Solution::Solved(self.visited.moves_through(step));
        }
        if matches!(solution, Solution::Solved(best) if best.len() > self.depth as usize) {
            *shortest_solutions = shortest_solutions.saturating_add(self.visited.routes(step.from));
        }
        match self.extent {
            Extent::FirstWin => ControlFlow::Break(()),
            Extent::Everything => ControlFlow::Continue(()),
        }
    }
}

fn pieces(whole: Range<u32>, length: u32) -> impl Iterator<Item = Range<u32>> {
    let end = whole.end;
    whole.step_by(length as usize).map(move |first| first..end.min(first + length))
}
