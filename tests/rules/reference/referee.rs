//! The score, the goals and the end of a game.

use blastfall::rules::{Goal, Goals, Loss, Outcome, Setup, Tile, Word};

use super::{Effects, Reference};

#[derive(Default)]
pub struct Referee {
    goals: Goals,
    move_limit: Option<u32>,
    pub moves: u32,
    pub score: u64,
    pub cleared: u64,
    pub broken: u32,
    collected: [u64; 8],
}

impl Referee {
    pub fn of<W: Word>(setup: &Setup<W>) -> Self {
        Self { goals: setup.goals.clone(), move_limit: setup.limits.moves, ..Self::default() }
    }

    /// What `goal` still wants. Protecting wants nothing, and is never done.
    pub fn to_go(&self, goal: Goal, board: &Reference) -> Option<u64> {
        let squares = || board.squares.iter().flatten();
        Some(match goal {
            Goal::Score(target) => target.saturating_sub(self.score),
            Goal::Collect(kind, n) => u64::from(n).saturating_sub(self.collected[kind.index()]),
            Goal::Clear(blocker) => squares().map(|s| u64::from(s.hits_needed(blocker))).sum(),
            Goal::Relics => squares().filter(|s| s.tile == Some(Tile::Relic)).count() as u64,
            Goal::ClearBoard => squares().filter(|s| s.kind().is_some()).count() as u64,
            Goal::Protect(_) => return None,
        })
    }

    /// The bonus for `wave`, were it a move's first. `board` is as it was before the wave.
    pub fn aim_bonus(&self, wave: &Effects, board: &Reference) -> u64 {
        let wanted = |&goal: &Goal| {
            let struck = match goal {
                Goal::Collect(kind, _) => {
                    wave.cleared.iter().filter(|&&cell| board[cell].kind() == Some(kind)).count()
                }
                Goal::Clear(blocker) => {
                    wave.hits.iter().filter(|&&c| board[c].top_blocker() == Some(blocker)).count()
                }
                Goal::Relics => wave.delivered.len(),
                _ => 0,
            };
            self.to_go(goal, board).unwrap_or(0).min(struck as u64)
        };
        let marks: u64 = self.goals.iter().map(wanted).sum();
        if marks >= 6 && wave.broken.is_empty() { 50 * marks } else { 0 }
    }

    /// Adds up `wave`, which has yet to be applied to `board`.
    pub fn count(&mut self, wave: &Effects, board: &Reference) {
        self.score += wave.points;
        self.cleared += wave.cleared.len() as u64;
        self.broken += wave.broken.len() as u32;
        for kind in wave.cleared.iter().filter_map(|&cell| board[cell].kind()) {
            self.collected[kind.index()] += 1;
        }
    }

    fn would_lose(&self, more_broken: u32) -> bool {
        let is_exceeded = |most| self.broken + more_broken > most;
        self.goals.iter().any(|goal| matches!(*goal, Goal::Protect(most) if is_exceeded(most)))
    }

    pub fn has_safe_move(&self, board: &Reference) -> bool {
        board.legal_moves().into_iter().any(|choice| {
            let mut trial = board.clone();
            trial.exchange(choice.cells()[0], choice.cells()[1]);
            !self.would_lose(trial.wave(1, Some(choice)).broken.len() as u32)
        })
    }

    pub fn verdict(&self, board: &Reference) -> Option<Outcome> {
        let to_go: Vec<u64> = self.goals.iter().filter_map(|&g| self.to_go(g, board)).collect();
        if self.would_lose(0) {
            Some(Outcome::Lost(Loss::Breakage))
        } else if !to_go.is_empty() && to_go.iter().all(|&left| left == 0) {
            Some(Outcome::Won)
        } else if self.move_limit != Some(self.moves) {
            None
        } else if self.goals.is_empty() {
            Some(Outcome::Finished)
        } else if to_go.is_empty() {
            Some(Outcome::Won)
        } else {
            Some(Outcome::Lost(Loss::OutOfMoves))
        }
    }
}
