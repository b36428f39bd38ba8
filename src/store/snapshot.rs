//! A settled game as text, so that it can go on even if its moves no longer lead to it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::played::in_whole_millis;
use crate::{
    level::{Level, Plan, notation},
    rules::{Cells, Dice, Game, Setup, Silent, Tally},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    board: Vec<String>,
    tally: Tally,
    dice: Dice,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        Self {
            board: notation::compact_rows(&Plan::of(game.board(), Cells::NONE)),
            tally: *game.tally(),
            dice: game.dice().clone(),
        }
    }

    /// The settled game, unless this cannot be a game of `setup`.
    pub fn restore(&self, setup: &Setup) -> Option<Game> {
        let rows = ron::to_string(&self.board).ok()?;
        let text = format!("(rules: (kinds: {}), board: {rows})", setup.rules.kinds);
        let Setup { board, dealt, .. } = Level::parse(&text, Path::new("")).ok()?.setup;
        let is_reachable = self.tally.clock == in_whole_millis(self.tally.clock);
        (is_reachable && dealt.is_empty() && board.grid() == setup.board.grid()).then(|| {
            let mut game = Game::resume(setup, board, self.dice.clone(), self.tally);
            game.settle(&mut Silent);
            game
        })
    }
}
