//! The step of each phase. Each returns the phase that follows it.

use super::{
    Blocker, Board, Cells, Event, Game, Goal, Move, Outcome, Phase, Shuffle, Sink, Word, aim_bonus,
};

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
    /// Whether the creeper has been cut back, or has grown, in this turn.
    pub creeper_rests: bool,
}

impl<W: Word> Turn<W> {
    pub fn convert<V: Word>(&self) -> Turn<V> {
        Turn {
            choice: self.choice,
            waves: self.waves,
            matched: self.matched.convert(),
            creeper_rests: self.creeper_rests,
        }
    }
}

impl<W: Word> Game<W> {
    /// Runs the current phase and moves to the next. A settled game stays as it is.
    #[inline]
    pub fn step(&mut self, sink: &mut impl Sink<W>) {
        self.step_until(sink, |_| true);
    }

    /// Runs phases until the game waits for a move or is over.
    #[inline]
    pub fn settle(&mut self, sink: &mut impl Sink<W>) {
        self.step_until(sink, |_| false);
    }

    /// Runs phases until the game is settled, or one leaves it in a state that is `far_enough`.
    #[inline(always)]
    pub fn step_until(&mut self, sink: &mut impl Sink<W>, far_enough: impl Fn(&Self) -> bool) {
        // Unlike a `match`, a chain in the usual order compiles to one straight run for a wave.
        macro_rules! in_order {
            ($($phase:pat => $step:expr,)*) => {$(
                if matches!(self.phase, $phase) {
                    self.phase = $step;
                    if far_enough(self) {
                        return;
                    }
                }
            )*};
        }
        while !self.phase.is_settled() {
            in_order! {
                Phase::Swapping => self.swap_tiles(sink),
                Phase::Matching => self.detect_matches(sink),
                Phase::Exploding => self.explode(sink),
                Phase::Falling => self.apply_gravity(sink),
                Phase::Spawning => self.spawn_tiles(sink),
                Phase::CascadeCheck => self.check_cascade(),
                Phase::Creeping => self.creep(sink),
                Phase::Shuffling => self.shuffle(sink),
            }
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
        sink.report(Event::Swapped(swap));
        Phase::Matching
    }

    #[inline(always)]
    fn detect_matches(&mut self, sink: &mut impl Sink<W>) -> Phase {
        // A later wave's matches are those that the check for a cascade has just found.
        if self.turn.waves == 0 {
            self.turn.matched = self.board.matched(&self.rules);
        }
        self.turn.waves += 1;
        sink.report(Event::Matched(self.turn.matched));
        Phase::Exploding
    }

    #[inline(always)]
    fn explode(&mut self, sink: &mut impl Sink<W>) -> Phase {
        // A board of plain gems gets a copy of the code with all that concerns parts left out.
        if self.board.has_parts {
            self.set_off_parts(sink)
        } else {
            self.set_off::<false>(sink)
        }
        Phase::Falling
    }

    /// Out of line, so that it takes no registers from the plain game.
    #[inline(never)]
    fn set_off_parts(&mut self, sink: &mut impl Sink<W>) {
        self.set_off::<true>(sink);
    }

    #[inline(always)]
    fn set_off<const PARTS: bool>(&mut self, sink: &mut impl Sink<W>) {
        let Turn { choice, waves, matched, .. } = self.turn;
        let wave = self.board.plan_wave::<PARTS>(
            &self.rules,
            matched,
            waves,
            choice.filter(|_| waves == 1),
        );
        let is_aimed = waves == 1 && choice.is_some() && !self.goals.is_empty();
        let bonus = if is_aimed { aim_bonus(self.marks(&wave, None)) } else { 0 };
        for goal in &self.goals {
            if let Goal::Collect(kind, _) = *goal {
                let gems = (self.board.gems_of(kind) & wave.cleared).len();
                self.tally.collected[kind.index()] =
                    self.tally.collected[kind.index()].saturating_add(gems);
            }
        }
        if PARTS {
            self.tally.broken = self.tally.broken.saturating_add(wave.broken.len_of_few());
            self.turn.creeper_rests |= wave.hits.overlaps(self.board.blockers.of(Blocker::Creeper));
        }
        self.board.apply_wave::<PARTS>(&wave);
        // No play gets near the top, but an edited save can start there.
        self.tally.score = self.tally.score.saturating_add(wave.points + bonus);
        self.tally.cleared = self.tally.cleared.saturating_add(wave.cleared.len().into());
        self.tally.longest_cascade = self.tally.longest_cascade.max(wave.number);
        sink.report(Event::Exploded(wave));
        if bonus > 0 {
            sink.report(Event::WellAimed(bonus));
        }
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
        self.turn.matched = self.board.matched(&self.rules);
        if self.is_at_rest() {
            self.end_turn()
        } else if self.turn.waves < MAX_WAVES {
            Phase::Matching
        } else {
            Phase::Shuffling
        }
    }

    /// Whether no wave is due: the last check found no match, and no relic waits to leave.
    #[inline(always)]
    fn is_at_rest(&self) -> bool {
        (self.turn.matched | self.board.leaving_relics()).is_empty()
    }

    /// The order is the rule: the creeper, a broken goal, a win, the limit, and last a dead board.
    #[inline(always)]
    fn end_turn(&mut self) -> Phase {
        let creeper_is_due =
            self.board.has_parts && self.turn.choice.is_some() && !self.turn.creeper_rests;
        if creeper_is_due && !self.board.creeper_prey().is_empty() {
            return Phase::Creeping;
        }
        if let Some(outcome) = self.verdict() {
            return self.end(outcome);
        }
        self.legal = self.board.legal_moves(&self.rules);
        if self.board.has_safe_move(&self.rules, &self.legal, self.may_break()) {
            Phase::Idle
        } else if self.rules.refill {
            Phase::Shuffling
        } else {
            self.end(Outcome::Stuck)
        }
    }

    #[inline(never)]
    fn creep(&mut self, sink: &mut impl Sink<W>) -> Phase {
        if let Some(cell) = self.board.creep(&mut self.dice) {
            sink.report(Event::Crept(cell));
        }
        self.turn.creeper_rests = true;
        self.end_turn()
    }

    #[cold]
    fn shuffle(&mut self, sink: &mut impl Sink<W>) -> Phase {
        let (rules, may_break) = (self.rules, self.may_break());
        let cause = match (self.is_at_rest(), self.legal.is_empty()) {
            (false, _) if self.turn.waves >= MAX_WAVES => Shuffle::EndlessCascade,
            (_, true) => Shuffle::DeadBoard,
            (_, false) => Shuffle::NoSafeMove,
        };
        let playable =
            |board: &Board<W>| board.has_safe_move(&rules, &board.legal_moves(&rules), may_break);
        if !self.board.reshuffle(&rules, &mut self.dice, playable) {
            return self.end(self.verdict().unwrap_or(Outcome::Stuck));
        }
        sink.report(Event::Shuffled(cause));
        self.end_turn()
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Phase {
        self.outcome = Some(outcome);
        Phase::Ended
    }
}
