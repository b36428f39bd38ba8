//! A game in progress: its state, and the moves that it accepts.

use std::time::Duration;

use super::{
    Board, Cell, Cells, Dice, Goal, Goals, Kind, Limits, Move, MoveError, Moves, Outcome, Phase,
    Rules, Setup, Wave, Wide, Word, goals::fragile_allowance, turn::Turn,
};

/// What a game has added up so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub score: u64,
    /// The moves played.
    pub moves: u32,
    /// The tiles cleared.
    pub cleared: u64,
    /// The most waves in one turn.
    pub longest_cascade: u32,
    /// The gems cleared of each kind, counted only for kinds that a goal collects.
    pub collected: [u32; Kind::COUNT as usize],
    /// The fragile tiles broken.
    pub broken: u32,
    /// The time played, as last told to [`Game::set_clock`].
    pub clock: Duration,
}

/// The whole state of a game. Cloning it allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<W: Word = Wide> {
    pub(super) rules: Rules,
    pub(super) limits: Limits,
    pub(super) goals: Goals,
    pub(super) board: Board<W>,
    pub(super) dice: Dice,
    pub(super) tally: Tally,
    pub(super) phase: Phase,
    pub(super) turn: Turn<W>,
    pub(super) legal: Moves<W>,
    pub(super) outcome: Option<Outcome>,
}

impl<W: Word> Game<W> {
    /// Deals the board. The game then needs settling, as a written board may hold a match.
    pub fn new(setup: &Setup<W>, seed: u64) -> Self {
        let Setup { rules, mut board, dealt, limits, ref goals } = *setup;
        let mut dice = Dice::new(seed);
        board.has_parts |= rules.specials;
        let may_break = fragile_allowance(goals);
        board.deal(dealt, &rules, &mut dice, |board| {
            !board.matched(&rules).is_empty()
                || board.has_safe_move(&rules, &board.legal_moves(&rules), may_break)
        });
        Self {
            rules,
            limits,
            goals: goals.clone(),
            board,
            dice,
            tally: Tally::default(),
            phase: Phase::CascadeCheck,
            turn: Turn::default(),
            legal: Moves::NONE,
            outcome: None,
        }
    }

    /// A game of `setup` that goes on from a saved position. It needs settling, as a new one does.
    pub fn resume(setup: &Setup<W>, mut board: Board<W>, dice: Dice, tally: Tally) -> Self {
        let fresh = Self::new(setup, 0);
        board.has_parts |= fresh.board.has_parts;
        Self { board, dice, tally, ..fresh }
    }

    /// The state of chance, for a save. Bots and hints must not look at it.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline(always)]
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    #[inline(always)]
    pub fn board(&self) -> &Board<W> {
        &self.board
    }

    #[inline(always)]
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The phase whose step runs next.
    #[inline(always)]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The move that began this turn, or the last one once the board has settled.
    pub fn last_move(&self) -> Option<Move> {
        self.turn.choice
    }

    /// The waves so far in this turn, or in the last one once the board has settled.
    #[inline(always)]
    pub fn waves(&self) -> u32 {
        self.turn.waves
    }

    #[inline(always)]
    pub fn moves_left(&self) -> Option<u32> {
        self.limits.moves.map(|limit| limit.saturating_sub(self.tally.moves))
    }

    #[inline(always)]
    pub fn time_left(&self) -> Option<Duration> {
        self.limits
            .seconds
            .map(|limit| Duration::from_secs(limit.into()).saturating_sub(self.tally.clock))
    }

    /// Tells the game how long it has been played. When time is up, a turn under way still finishes.
    #[inline]
    pub fn set_clock(&mut self, played: Duration) {
        if self.phase != Phase::Ended {
            self.tally.clock = played;
        }
        self.end_if_due();
    }

    /// Changes the limits. A game that only its old limits had ended goes on, once it is settled.
    #[inline]
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
        if self.outcome.is_some_and(|outcome| outcome != Outcome::Stuck) && self.verdict().is_none()
        {
            (self.outcome, self.phase) = (None, Phase::CascadeCheck);
        }
        self.end_if_due();
    }

    #[inline]
    fn end_if_due(&mut self) {
        if self.phase == Phase::Idle
            && let Some(outcome) = self.verdict()
        {
            self.phase = self.end(outcome);
        }
    }

    /// Gives the game other refills to come. Bots and hints do this to their copy, so as not to cheat.
    #[inline]
    pub fn reseed(&mut self, dice: Dice) {
        self.dice = dice;
    }

    /// The moves that [`Self::play`] accepts now: none unless the game is `Idle`.
    #[inline(always)]
    pub fn legal_moves(&self) -> Moves<W> {
        if self.phase == Phase::Idle { self.legal } else { Moves::NONE }
    }

    /// Whether `choice` is legal now, and if not, why.
    #[inline]
    pub fn check(&self, choice: Move) -> Result<(), MoveError> {
        match self.phase {
            Phase::Idle => {}
            Phase::Ended => return Err(MoveError::GameOver),
            _ => return Err(MoveError::Busy),
        }
        let (size, [a, b]) = (self.board.size(), choice.cells());
        if let Some(outside) = [a, b].into_iter().find(|&cell| !size.contains(cell)) {
            return Err(MoveError::OffBoard(outside, size));
        }
        if self.legal.contains(choice) { Ok(()) } else { Err(self.objection_to(a, b)) }
    }

    #[cold]
    fn objection_to(&self, a: Cell, b: Cell) -> MoveError {
        let outside = |cells: Cells<W>| [a, b].into_iter().find(|&cell| !cells.contains(cell));
        match (outside(self.board.tiles()), outside(self.board.loose_tiles()), a.direction_to(b)) {
            (Some(cell), ..) => MoveError::NoTile(cell),
            (_, Some(cell), _) => MoveError::Held(cell),
            (.., None) => MoveError::NoSpecial(a),
            (.., Some(side)) if self.board.grid().has_wall(a, side) => MoveError::Walled(a, b),
            _ => MoveError::NoMatch,
        }
    }

    /// Begins a turn with a legal move. An illegal one changes nothing.
    #[inline(always)]
    pub fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        self.check(choice)?;
        self.tally.moves = self.tally.moves.saturating_add(1);
        self.begin(choice);
        Ok(())
    }

    /// As [`Self::play`], but a swap that makes no match goes through `Swapping`, to slide back.
    pub fn attempt(&mut self, choice: Move) -> Result<(), MoveError> {
        match self.play(choice) {
            Err(MoveError::NoMatch) => self.begin(choice),
            played => return played,
        }
        Ok(())
    }

    #[inline(always)]
    fn begin(&mut self, choice: Move) {
        self.turn = Turn { choice: Some(choice), ..Turn::default() };
        self.phase =
            if matches!(choice, Move::Swap(_)) { Phase::Swapping } else { Phase::Matching };
    }

    /// The first wave that `choice` would set off, if it is legal. It draws no refill.
    pub fn preview(&self, choice: Move) -> Option<Wave<W>> {
        self.check(choice).is_ok().then(|| self.board.first_wave(&self.rules, choice))
    }

    /// The same game in another word, which must have room for the board.
    pub fn convert<V: Word>(&self) -> Game<V> {
        Game {
            rules: self.rules,
            limits: self.limits,
            goals: self.goals.clone(),
            board: self.board.convert(),
            dice: self.dice.clone(),
            tally: self.tally,
            phase: self.phase,
            turn: self.turn.convert(),
            legal: self.legal.convert(),
            outcome: self.outcome,
        }
    }
}
