//! What the planner has to say to a player.

use super::{
    Bot, Solution, best_move,
    bot::as_seen,
    outlook::{Outlook, TURNS_FOR_LOSS},
    planner::{self, Trial},
};
use crate::{
    rules::{Dice, Game, Move, Silent, Word},
    with_narrowest_word,
};

/// Advice has a fixed seed, so that asking twice gives one answer.
const SEED: u64 = 0;
/// The waves spent on comparing a played move with the planner's.
const COMPARING_EFFORT: u32 = 4000;
/// The usual turns that a move must gain over another to be much better.
const MUCH_BETTER: f32 = 0.75;

/// The move to suggest, if the game waits for one: the planner's, which in a puzzle asks the solver.
pub fn hint(game: &Game) -> Option<Move> {
    best_move(game, Bot::Planner, SEED)
}

/// A move that was much better than the one played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissedChance {
    pub better: Move,
    /// How much better, in usual turns' worth of progress. Compare it between turns of a game.
    pub moves_saved: f32,
}

/// A much better move than `played`, if the planner sees one. `game` is the position before it.
pub fn missed_chance(game: &Game, played: Move) -> Option<MissedChance> {
    game.check(played).ok()?;
    let mut dice = Dice::new(SEED);
    with_narrowest_word!(game.board().size(), W => {
        let seen = as_seen(&game.convert::<W>(), &mut dice)?;
        by_solving(&seen, played).or_else(|| by_sampling(&seen, played, &mut dice))
    })
    .filter(|chance| chance.moves_saved >= MUCH_BETTER)
}

/// Compares the shortest solutions with `played` and without, if the solver settles both.
fn by_solving<W: Word>(game: &Game<W>, played: Move) -> Option<MissedChance> {
    let Solution::Solved(best) = planner::solve_quickly(game) else { return None };
    let mut after = game.clone();
    after.play(played).ok()?;
    after.settle(&mut Silent);
    let moves_saved = match planner::solve_quickly(&after) {
        Solution::Solved(rest) => (1 + rest.len()).saturating_sub(best.len()) as f32,
        Solution::Unsolvable => TURNS_FOR_LOSS,
        Solution::OutOfBudget | Solution::Refills => return None,
    };
    Some(MissedChance { better: *best.first()?, moves_saved })
}

fn by_sampling<W: Word>(game: &Game<W>, played: Move, dice: &mut Dice) -> Option<MissedChance> {
    let better = planner::most_promising(game, dice).filter(|&better| better != played)?;
    // The samples that picked the better move flatter it, so fresh ones measure the gap.
    let (outlook, mut trials) = (Outlook::new(game), [played, better].map(Trial::new));
    let mut effort = 0;
    while effort < COMPARING_EFFORT {
        let refills = Dice::new(dice.bits());
        for trial in &mut trials {
            effort += trial.sample(game, &outlook, refills.clone(), true);
        }
    }
    let moves_saved = (trials[0].work() - trials[1].work()) / outlook.turn;
    Some(MissedChance { better, moves_saved })
}
