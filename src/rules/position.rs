//! What tells apart the settled positions of one game without refills, in few bytes.

use std::hash::{Hash, Hasher};

use super::{Blockers, Cells, Dice, Game, Goal, Kind, Phase, Specials, Word, kinds::Kinds};

/// All that decides which moves win from an `Idle` game, bar the moves left.
pub trait Position<W: Word>: Eq + Hash {
    fn of(game: &Game<W>) -> Self;

    /// Puts `game`, which must be a game of the same level, in this position after so many `moves`.
    ///
    /// Whatever no goal depends on, such as the score, keeps the value that it had.
    fn restore(&self, game: &mut Game<W>, moves: u32);
}

/// The position of a game in which [only the gems matter](Game::only_gems_matter).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GemPosition<W: Word> {
    gems: Cells<W>,
    kinds: Kinds<W>,
}

impl<W: Word> Position<W> for GemPosition<W> {
    #[inline(always)]
    fn of(game: &Game<W>) -> Self {
        Self { gems: game.board.gems, kinds: game.board.kinds }
    }

    #[inline(always)]
    fn restore(&self, game: &mut Game<W>, moves: u32) {
        (game.board.gems, game.board.kinds) = (self.gems, self.kinds);
        game.tally.moves = moves;
        game.legal = game.board.legal_moves(&game.rules);
        game.phase = Phase::Idle;
        game.outcome = None;
    }
}

/// The position of any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullPosition<W: Word> {
    gems: GemPosition<W>,
    specials: Specials<W>,
    relics: Cells<W>,
    fragile: Cells<W>,
    blockers: Blockers<W>,
    counts: Counts,
    /// They choose where the creeper grows.
    dice: Dice,
}

/// The part of the tally that the goals read. A count stops at its goal, as more changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Counts {
    score: u64,
    collected: [u32; Kind::COUNT as usize],
    broken: u32,
    /// Counted only where lasting to the limit wins. Elsewhere, to arrive sooner is never worse.
    moves: u32,
}

impl Counts {
    #[inline]
    fn of<W: Word>(game: &Game<W>) -> Self {
        let (mut counts, tally) = (Self::default(), &game.tally);
        for &goal in game.goals() {
            match goal {
                Goal::Score(target) => counts.score = counts.score.max(tally.score.min(target)),
                Goal::Collect(kind, target) => {
                    let count = &mut counts.collected[kind.index()];
                    *count = tally.collected[kind.index()].min(target).max(*count);
                }
                Goal::Protect(_) => counts.broken = tally.broken,
                Goal::Clear(_) | Goal::Relics | Goal::ClearBoard => {}
            }
        }

        if !game.goals().is_empty() && game.goals().iter().all(|goal| goal.protects()) {
            counts.moves = tally.moves;
        }
        counts
    }
}

/// Positions that differ in what is left out here are too rare to be worth hashing it.
impl<W: Word> Hash for FullPosition<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.gems, self.specials.cells(), self.blockers, self.counts).hash(state);
    }
}

impl<W: Word> Position<W> for FullPosition<W> {
    #[inline]
    fn of(game: &Game<W>) -> Self {
        Self {
            gems: GemPosition::of(game),
            specials: game.board.specials,
            relics: game.board.relics,
            fragile: game.board.fragile,
            blockers: game.board.blockers,
            counts: Counts::of(game),
            dice: game.dice.clone(),
        }
    }

    #[inline]
    fn restore(&self, game: &mut Game<W>, moves: u32) {
        game.board.specials = self.specials;
        game.board.relics = self.relics;
        game.board.fragile = self.fragile;
        game.board.blockers = self.blockers;
        game.tally.score = self.counts.score;
        game.tally.collected = self.counts.collected;
        game.tally.broken = self.counts.broken;
        game.dice = self.dice.clone();
        self.gems.restore(game, moves);
    }
}

impl<W: Word> Game<W> {
    /// Whether the board holds plain gems alone, now and for good, and the aim is to empty it.
    pub fn only_gems_matter(&self) -> bool {
        let board = &self.board;
        !self.rules.refill
            && !self.rules.specials
            && (board.specials.cells() | board.relics | board.fragile).is_empty()
            && board.blockers == Blockers::default()
            && self.goals().iter().all(|&goal| goal == Goal::ClearBoard)
    }
}
