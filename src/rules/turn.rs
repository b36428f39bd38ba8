//! The step of each phase. Each returns the phase that follows it.

use super::{Board, Cells, Event, Game, Move, Outcome, Phase, Shuffle, Sink, Word};

/// The most waves in a turn. Some settings would cascade almost for ever, so at this count the
/// board is reshuffled into one with no match.
pub const MAX_WAVES: u32 = 100;

/// What the steps of one turn hand to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn<W: Word> {
    /// `None` while the opening board settles.
    pub choice: Option<Move>,
    pub waves: u32,
    pub matched: Cells<W>,
}

impl<W: Word> Turn<W> {
    pub fn convert<V: Word>(&self) -> Turn<V> {
        Turn { choice: self.choice, waves: self.waves, matched: self.matched.convert() }
    }
}

impl<W: Word> Game<W> {
    /// Runs the current phase and moves to the next. A settled game stays as it is.
    #[inline(always)]
    pub fn step(&mut self, sink: &mut impl Sink<W>) {
        self.phase = match self.phase {
            Phase::Swapping => self.swap_tiles(sink),
            Phase::Matching => self.detect_matches(sink),
            Phase::Exploding => self.explode(sink),
            Phase::Falling => self.apply_gravity(sink),
            Phase::Spawning => self.spawn_tiles(sink),
            Phase::CascadeCheck => self.check_cascade(),
            Phase::Shuffling => self.shuffle(sink),
            Phase::Idle | Phase::Ended => return,
        };
    }

    /// Runs phases until the game waits for a move or is over.
    #[inline]
    pub fn settle(&mut self, sink: &mut impl Sink<W>) {
        while !self.phase.is_settled() {
            self.step(sink);
        }
    }

    #[inline(always)]
    fn swap_tiles(&mut self, sink: &mut impl Sink<W>) -> Phase {
        let Some(choice @ Move::Swap(swap)) = self.turn.choice else {
            return Phase::Idle;
        };
        if !self.legal.contains(choice) {
            sink.report(Event::SlidBack(swap));
            return Phase::Idle;
        }
        let [a, b] = swap.cells();
        self.board.exchange(a, b);
        self.tally.moves = self.tally.moves.saturating_add(1);
        sink.report(Event::Swapped(swap));
        Phase::Matching
    }

    #[inline(always)]
    fn detect_matches(&mut self, sink: &mut impl Sink<W>) -> Phase {
        self.turn.waves += 1;
        self.turn.matched = self.board.matched(&self.rules);
        sink.report(Event::Matched(self.turn.matched));
        Phase::Exploding
    }

    #[inline(always)]
    fn explode(&mut self, sink: &mut impl Sink<W>) -> Phase {
        let wave = self.board.plan_wave(&self.rules, self.turn.matched, self.turn.waves);
        self.board.apply_wave(&wave);
        self.tally.score += wave.points();
        self.tally.cleared += u64::from(wave.cleared.len());
        self.tally.longest_cascade = self.tally.longest_cascade.max(wave.number);
        sink.report(Event::Exploded(wave));
        Phase::Falling
    }

    #[inline(always)]
    fn apply_gravity(&mut self, sink: &mut impl Sink<W>) -> Phase {
        sink.report(Event::Fell(self.board.drop_tiles()));
        Phase::Spawning
    }

    #[inline(always)]
    fn spawn_tiles(&mut self, sink: &mut impl Sink<W>) -> Phase {
        if self.rules.refill {
            let vacant = self.board.vacant();
            self.board.fill(vacant, &self.rules, &mut self.dice);
            sink.report(Event::Spawned(vacant));
        }
        Phase::CascadeCheck
    }

    #[inline(always)]
    fn check_cascade(&mut self) -> Phase {
        if self.board.matched(&self.rules).is_empty() {
            self.end_turn()
        } else if self.turn.waves < MAX_WAVES {
            Phase::Matching
        } else {
            Phase::Shuffling
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) -> Phase {
        if let Some(outcome) = self.verdict() {
            return self.end(outcome);
        }
        self.legal = self.board.legal_moves(&self.rules);
        if !self.legal.is_empty() {
            Phase::Idle
        } else if self.rules.refill {
            Phase::Shuffling
        } else {
            self.end(Outcome::Stuck)
        }
    }

    #[cold]
    fn shuffle(&mut self, sink: &mut impl Sink<W>) -> Phase {
        let rules = self.rules;
        let cascading = !self.board.matched(&rules).is_empty();
        let playable = |board: &Board<W>| !board.legal_moves(&rules).is_empty();
        if !self.board.reshuffle(&rules, &mut self.dice, playable) {
            return self.end(self.verdict().unwrap_or(Outcome::Stuck));
        }
        let cause = if cascading { Shuffle::EndlessCascade } else { Shuffle::DeadBoard };
        sink.report(Event::Shuffled(cause));
        self.end_turn()
    }

    fn end(&mut self, outcome: Outcome) -> Phase {
        self.outcome = Some(outcome);
        Phase::Ended
    }
}
