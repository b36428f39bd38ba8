//! One game, as its level, its seed and its moves.

use std::{sync::Arc, time::Duration};

use super::{
    GameCode, Mode, Played,
    history::{History, PAGE},
    played::in_whole_millis,
};
use crate::{
    level::Level,
    rules::{Game, Move, MoveError, Silent},
};

/// All that is fixed before a run's first move.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub mode: Mode,
    pub level: Level,
    pub seed: u64,
    /// Where the moves begin, if those that led there from the deal were lost.
    pub midway: Option<Game>,
}

/// A game and its record.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) start: Arc<Start>,
    moves: Vec<Played>,
    /// The same moves, as a save takes them.
    pub(super) history: History,
    /// The game before any move, and after each page of them.
    checkpoints: Vec<Game>,
    /// The moves that were taken back, the next one last.
    undone: Vec<Move>,
    game: Game,
    pub(super) is_assisted: bool,
}

impl Start {
    fn opening(&self) -> Game {
        self.midway.clone().unwrap_or_else(|| Game::new(&self.level.setup, self.seed))
    }
}

impl Run {
    pub fn new(mode: Mode, level: Level, seed: u64) -> Self {
        Self::from_start(Arc::new(Start { mode, level, seed, midway: None }))
    }

    pub(super) fn from_start(start: Arc<Start>) -> Self {
        let mut game = start.opening();
        game.settle(&mut Silent);
        Self {
            start,
            moves: Vec::new(),
            history: History::default(),
            checkpoints: vec![game.clone()],
            undone: Vec::new(),
            game,
            is_assisted: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.start.mode
    }

    pub fn level(&self) -> &Level {
        &self.start.level
    }

    pub fn seed(&self) -> u64 {
        self.start.seed
    }

    /// The game as it stands, which is always settled.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game that the first move follows, not yet settled. It is the deal unless that was lost.
    pub fn opening(&self) -> Game {
        self.start.opening()
    }

    /// Whether the moves go back to the deal. A damaged save or a change of rules can cut them.
    pub fn is_whole(&self) -> bool {
        self.start.midway.is_none()
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// Whether a move was taken back in a mode where that is not free.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// The code that deals this game again. A level from a file has none.
    pub fn code(&self) -> Option<GameCode> {
        (self.mode() != Mode::Custom).then(|| GameCode { mode: self.mode(), seed: self.seed() })
    }

    /// Plays a whole turn. An illegal move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), MoveError> {
        self.advance(choice)?;
        self.undone.clear();
        Ok(())
    }

    fn advance(&mut self, choice: Move) -> Result<(), MoveError> {
        let played = Played { choice, clock: self.game.tally().clock };
        played.apply(&mut self.game)?;
        self.moves.push(played);
        self.history.push(played);
        if self.moves.len().is_multiple_of(PAGE) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(())
    }

    /// Plays a move from a record, at its time.
    pub(super) fn repeat(&mut self, played: Played) -> Result<(), MoveError> {
        self.set_clock(played.clock);
        self.play(played.choice)
    }

    /// Tells the game how long it has been played, to the millisecond. The clock never runs back.
    pub fn set_clock(&mut self, played: Duration) {
        self.game.set_clock(in_whole_millis(played).max(self.game.tally().clock));
    }

    /// Once time is up there is nothing to go back to, as undoing gives no time back.
    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty() && self.game.time_left() != Some(Duration::ZERO)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.game.outcome().is_none()
    }

    /// Takes back the last move, and says whether it could.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        let clock = self.game.tally().clock;
        self.undone.extend(self.moves.pop().map(|played| played.choice));
        self.history.pop();
        self.checkpoints.truncate(self.moves.len() / PAGE + 1);
        self.game = self.game_after(self.moves.len());
        self.game.set_clock(clock);
        self.is_assisted |= !self.mode().undo_is_free();
        true
    }

    /// Plays again the move last taken back, and says whether it could.
    pub fn redo(&mut self) -> bool {
        self.can_redo() && self.undone.pop().is_some_and(|choice| self.advance(choice).is_ok())
    }

    /// The settled game after so many moves, or after all of them if there are fewer.
    pub fn game_after(&self, moves: usize) -> Game {
        let moves = moves.min(self.moves.len());
        let mut game = self.checkpoints[moves / PAGE].clone();
        for played in &self.moves[moves - moves % PAGE..moves] {
            played.apply(&mut game).expect("a move that was legal once is legal again");
        }
        game
    }
}
