//! An unfinished game, as it waits in its slot and as its files spell it.

use std::{path::Path, sync::Arc};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    Mode, Run,
    history::History,
    played::{parse_all, spell},
    run::Start,
    snapshot::Snapshot,
};
use crate::{level::Level, rules::Game};

/// Making or cloning one takes the same time however long the game is.
#[derive(Clone)]
pub(super) struct SavedGame {
    /// Each save has a higher one than the last, whatever its slot.
    pub serial: u64,
    pub start: Arc<Start>,
    pub history: History,
    game: Game,
    is_assisted: bool,
}

impl SavedGame {
    pub fn of(run: &Run, serial: u64) -> Self {
        Self {
            serial,
            start: run.start.clone(),
            history: run.history.clone(),
            game: run.game().clone(),
            is_assisted: run.is_assisted,
        }
    }

    /// The run, with its moves if they still lead to the saved game, and else without them.
    pub fn resume(&self) -> Run {
        let mut run = Run::from_start(self.start.clone());
        let are_legal = self.history.iter().all(|played| run.repeat(played).is_ok());
        run.set_clock(self.game.tally().clock);
        if !are_legal || Snapshot::of(run.game()) != Snapshot::of(&self.game) {
            let start = Start { midway: Some(self.game.clone()), ..Start::clone(&self.start) };
            run = Run::from_start(start.into());
        }
        run.is_assisted = self.is_assisted;
        run
    }

    pub fn to_file(&self) -> GameFile {
        let pages = self.history.pages().len();
        GameFile {
            serial: self.serial,
            start: StartText::of(&self.start),
            assisted: self.is_assisted,
            game: Snapshot::of(&self.game),
            earlier: PageId { number: pages, fingerprint: self.history.fingerprint(pages) },
            moves: spell(self.history.recent()),
        }
    }
}

/// A slot's main file.
#[derive(Serialize, Deserialize)]
pub(super) struct GameFile {
    serial: u64,
    start: StartText,
    assisted: bool,
    game: Snapshot,
    /// The last page of the moves that came before `moves`.
    earlier: PageId,
    moves: String,
}

impl GameFile {
    /// The game with only its recent moves, and where the others are.
    pub fn read(self) -> Option<(SavedGame, PageId)> {
        let start = self.start.read()?;
        let saved = SavedGame {
            serial: self.serial,
            game: self.game.restore(&start.level.setup)?,
            start: start.into(),
            history: parse_all(&self.moves)?.into_iter().collect(),
            is_assisted: self.assisted,
        };
        Some((saved, self.earlier))
    }
}

/// Which page a file holds. They count from 1, and 0 stands for none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct PageId {
    pub number: usize,
    pub fingerprint: u32,
}

impl PageId {
    pub fn file_name(self) -> String {
        format!("{}-{:08x}.ron", self.number, self.fingerprint)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct PageFile {
    /// The fingerprint of the page before.
    pub after: u32,
    pub moves: String,
}

/// A [`Start`] as saves and replays spell it.
#[derive(Serialize, Deserialize)]
pub(super) struct StartText {
    mode: Mode,
    seed: u64,
    /// A level file's text.
    level: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    midway: Option<Snapshot>,
}

impl StartText {
    pub fn of(start: &Start) -> Self {
        let level = RawValue::from_boxed_ron(start.level.to_string().trim_end().into());
        Self {
            mode: start.mode,
            seed: start.seed,
            level: level.expect("a level is written as RON"),
            midway: start.midway.as_ref().map(Snapshot::of),
        }
    }

    pub fn read(&self) -> Option<Start> {
        let level = Level::parse(self.level.get_ron(), Path::new("")).ok()?;
        let midway = match &self.midway {
            Some(snapshot) => Some(snapshot.restore(&level.setup)?),
            None => None,
        };
        Some(Start { mode: self.mode, level, seed: self.seed, midway })
    }
}
