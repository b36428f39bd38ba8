//! The bot that tries each move against sampled refills, and looks at the move after.

use super::{Solution, outlook::Outlook, pieces::after_first_wave, solve};
use crate::rules::{Dice, Game, Move, Phase, Silent, Word};

/// The waves that are played or previewed for one choice. Counting waves, not turns, keeps the time
/// alike under all rules.
const EFFORT: u32 = 2000;
/// So few moves are worth a look at the move after.
const FINALISTS: usize = 4;
/// A good follow-up counts for less than work done, as it often spends what was already there.
const TRUST_IN_FOLLOW_UP: f32 = 0.7;
/// A sample stops after so many waves. What a longer cascade does is no credit to the move.
const DEEPEST_WAVE: u32 = 12;

/// The positions that the solver may keep for one choice on a board of up to 8×8.
const SOLVER_BUDGET: u32 = 30_000;

/// The first move of a shortest solution, if a small search finds one, or else the most promising.
#[inline(never)]
pub(super) fn choose<W: Word>(game: &Game<W>, dice: &mut Dice) -> Option<Move> {
    match solve_quickly(game) {
        Solution::Solved(moves) if !moves.is_empty() => Some(moves[0]),
        _ => most_promising(game, dice),
    }
}

pub(super) fn solve_quickly<W: Word>(game: &Game<W>) -> Solution {
    if game.rules().refill {
        return Solution::Refills;
    }
    // A wider board has slower turns, and more of them from each position.
    solve(&game.convert(), SOLVER_BUDGET / (W::LIMBS * W::LIMBS))
}

/// The move that is expected to leave least work.
///
/// The effort is spread over rounds, and each round drops the worse half of the moves, so most
/// samples go to the moves that are hard to tell apart.
pub(super) fn most_promising<W: Word>(game: &Game<W>, dice: &mut Dice) -> Option<Move> {
    let outlook = Outlook::new(game);
    let mut field: Vec<Trial> = game.legal_moves().iter().map(Trial::new).collect();
    let rounds = field.len().next_power_of_two().ilog2();
    for _ in 0..rounds {
        let looks_on = field.len() <= FINALISTS;
        let mut effort = 0;
        while effort < EFFORT / rounds {
            // Every move meets the same refills, so that luck cancels out of the comparison.
            let refills = Dice::new(dice.bits());
            for trial in &mut field {
                effort += trial.sample(game, &outlook, refills.clone(), looks_on);
            }
            if !game.rules().refill {
                break;
            }
        }
        field.sort_by(|a, b| a.work().total_cmp(&b.work()));
        field.truncate(field.len().div_ceil(2));
    }
    field.first().map(|trial| trial.choice)
}

/// What the samples have shown of one move.
pub(super) struct Trial {
    choice: Move,
    /// The work left once the board has settled.
    settled: Mean,
    /// The work that the best first wave then saves.
    follow_up: Mean,
}

impl Trial {
    pub fn new(choice: Move) -> Self {
        Self { choice, settled: Mean::default(), follow_up: Mean::default() }
    }

    /// The work that the move is expected to leave.
    pub fn work(&self) -> f32 {
        self.settled.value() - TRUST_IN_FOLLOW_UP * self.follow_up.value()
    }

    /// Plays the move once, and if it `looks_on`, previews each move after. Returns the waves spent.
    pub fn sample<W: Word>(
        &mut self,
        game: &Game<W>,
        outlook: &Outlook<W>,
        refills: Dice,
        looks_on: bool,
    ) -> u32 {
        let mut after = game.clone();
        after.reseed(refills);
        if after.play(self.choice).is_ok() {
            after.step_until(&mut Silent, |game| {
                game.phase() == Phase::Matching && game.waves() >= DEEPEST_WAVE
            });
        }
        let work = outlook.work(&after);
        self.settled.add(work);
        if !looks_on {
            return after.waves() + 1;
        }
        let moves = after.legal_moves();
        let next = moves.iter().map(|choice| outlook.work(&after_first_wave(&after, choice)));
        // A won game needs no further move, which is as good as a usual one.
        let saved = next.reduce(f32::min).map_or(outlook.turn, |least| work - least);
        self.follow_up.add(saved);
        after.waves() + 1 + moves.len()
    }
}

#[derive(Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.sum += f64::from(value);
        self.count += 1;
    }

    fn value(&self) -> f32 {
        (self.sum / f64::from(self.count.max(1))) as f32
    }
}
