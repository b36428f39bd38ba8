//! A game in progress: its state, and the moves that it accepts.

use super::{
    Board, Dice, Event, Goal, Goals, Limits, Move, MoveError, Moves, Outcome, Phase, Rules, Setup,
    Sink, Wave, Wide, Word, turn::Turn,
};

/// What a game has added up so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    /// The moves played.
    pub moves: u32,
    /// The tiles cleared.
    pub cleared: u64,
    /// The most waves in one turn.
    pub longest_cascade: u32,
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
        board.deal(dealt, &rules, &mut dice, |board| {
            !board.legal_moves(&rules).is_empty() || !board.matched(&rules).is_empty()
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

    /// The waves so far in this turn, or in the last one once the board has settled.
    #[inline(always)]
    pub fn waves(&self) -> u32 {
        self.turn.waves
    }

    #[inline(always)]
    pub fn moves_left(&self) -> Option<u32> {
        self.limits.moves.map(|limit| limit.saturating_sub(self.tally.moves))
    }

    /// The moves that [`Self::play`] accepts now: none unless the game is `Idle`.
    #[inline(always)]
    pub fn legal_moves(&self) -> Moves<W> {
        if self.phase == Phase::Idle { self.legal } else { Moves::NONE }
    }

    /// Whether `choice` is legal now, and if not, why.
    pub fn check(&self, choice: Move) -> Result<(), MoveError> {
        match self.phase {
            Phase::Idle => {}
            Phase::Ended => return Err(MoveError::GameOver),
            _ => return Err(MoveError::Busy),
        }
        let Move::Swap(swap) = choice;
        for cell in swap.cells() {
            if !self.board.size().contains(cell) {
                return Err(MoveError::OffBoard(cell, self.board.size()));
            }
            self.board.tile(cell).ok_or(MoveError::NoTile(cell))?;
        }
        if self.legal.contains(choice) { Ok(()) } else { Err(MoveError::NoMatch) }
    }

    /// Begins a turn with a legal move. An illegal one changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        self.check(choice)?;
        self.begin(choice);
        Ok(())
    }

    /// As [`Self::play`], but a swap that makes no match goes through `Swapping`, to slide back.
    pub fn attempt(&mut self, choice: Move) -> Result<(), MoveError> {
        match self.check(choice) {
            Ok(()) | Err(MoveError::NoMatch) => self.begin(choice),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    #[inline(always)]
    fn begin(&mut self, choice: Move) {
        self.turn = Turn { choice: Some(choice), ..Turn::default() };
        self.phase = Phase::Swapping;
    }

    /// The first wave that `choice` would set off, if it is legal. It draws no refill.
    pub fn preview(&self, choice: Move) -> Option<Wave<W>> {
        struct FirstWave<W: Word>(Option<Wave<W>>);
        impl<W: Word> Sink<W> for FirstWave<W> {
            fn report(&mut self, event: Event<W>) {
                if let Event::Exploded(wave) = event {
                    self.0 = Some(wave);
                }
            }
        }

        let (mut game, mut first) = (self.clone(), FirstWave(None));
        game.play(choice).ok()?;
        while first.0.is_none() && !game.phase.is_settled() {
            game.step(&mut first);
        }
        first.0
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
