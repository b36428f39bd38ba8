//! Replay files. Each move bears a checksum of the game so far, which shows where one goes wrong.

use std::{fmt, io, path::Path, time::Duration};

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, SeqAccess, Visitor},
};

use super::{
    Played, Run,
    envelope::{self, VERSION, to_ron},
    files,
    history::chained,
    saved_game::StartText,
};
use crate::{
    level::{Plan, notation},
    rules::{Cells, MoveError},
    text::brief,
};

/// Room for a million moves.
pub const MAX_REPLAY_BYTES: u64 = 32 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the replay cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("the replay is larger than {} MiB", MAX_REPLAY_BYTES >> 20)]
    TooLarge,
    #[error("the replay is from a newer version of Blastfall")]
    Newer,
    #[error("the file is not a whole replay: {0}")]
    Malformed(String),
    #[error("the replay's level, seed or result has been changed")]
    Changed,
    /// Moves count from 1.
    #[error("move {number} {fault}")]
    BadMove { number: usize, fault: MoveFault },
    #[error("the moves do not lead to the result that the replay states")]
    WrongResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveFault {
    #[error("is missing: the replay has been cut")]
    Missing,
    #[error("is not written as a move")]
    Garbled,
    #[error("cannot be played: {0}")]
    Illegal(MoveError),
    #[error("has been changed, or does not have the result that it had")]
    Changed,
    #[error("comes after the replay's end")]
    Extra,
}

#[derive(Serialize, Deserialize)]
struct ReplayFile<'a, Moves> {
    version: u32,
    /// Of the text of `game`. The first move's checksum goes on from it.
    check: u32,
    /// A [`Summary`].
    #[serde(borrow)]
    game: &'a RawValue,
    moves: Moves,
}

/// A move, and the checksum after it.
#[derive(Clone, Copy)]
struct Line {
    played: Played,
    check: u32,
}

impl Line {
    fn parse(text: &str) -> Option<Self> {
        let (played, check) = text.split_once(' ')?;
        Some(Self { played: Played::parse(played)?, check: u32::from_str_radix(check, 16).ok()? })
    }
}

/// The list of moves as it is read. Nothing after a garbled line is kept.
#[derive(Default)]
struct Lines {
    sound: Vec<Line>,
    count: usize,
}

#[derive(Serialize, Deserialize)]
struct Summary {
    start: StartText,
    assisted: bool,
    result: Ending,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Ending {
    moves: usize,
    millis: u64,
    score: u64,
    board: Vec<String>,
}

impl Ending {
    fn of(run: &Run) -> Self {
        let game = run.game();
        Self {
            moves: run.moves().len(),
            millis: game.tally().clock.as_millis() as u64,
            score: game.final_score(),
            board: notation::compact_rows(&Plan::of(game.board(), Cells::NONE)),
        }
    }
}

/// The checksum once `played` has brought the score to `score`.
fn check_after(earlier: u32, played: Played, score: u64) -> u32 {
    chained(earlier, &format!("{played}={score};"))
}

impl Run {
    /// The text of a replay file.
    pub fn to_replay(&self) -> String {
        let (start, result) = (StartText::of(&self.start), Ending::of(self));
        let summary = to_ron(&Summary { start, assisted: self.is_assisted, result });
        let check = chained(0, &summary);
        let (mut game, mut running) = (self.game_after(0), check);
        let line = |&played: &Played| {
            played.apply(&mut game).expect("a move that was legal once is legal again");
            running = check_after(running, played, game.tally().score);
            format!("{played} {running:08x}")
        };
        let moves: Vec<String> = self.moves().iter().map(line).collect();
        let game = RawValue::from_ron(&summary).expect("it was just written as RON");
        to_ron(&ReplayFile { version: VERSION, check, game, moves }) + "\n"
    }

    pub fn open_replay(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::read_replay(&files::read(path.as_ref(), MAX_REPLAY_BYTES)?)
    }

    /// Plays a replay through, and accepts it only if every move does what it did.
    pub fn read_replay(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() as u64 > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let file = envelope::ron().from_str::<ReplayFile<Lines>>(&text);
        let version = file.as_ref().map(|file| file.version).ok();
        if version.or_else(|| envelope::version_of(&text)) > Some(VERSION) {
            return Err(ReplayError::Newer);
        }
        let malformed = |error: ron::error::SpannedError| {
            ReplayError::Malformed(brief(&format!("{} (at {})", error.code, error.span.end), 200))
        };
        let file = file.map_err(malformed)?;
        if file.check != chained(0, file.game.get_ron()) {
            return Err(ReplayError::Changed);
        }
        let summary: Summary = envelope::ron().from_str(file.game.get_ron()).map_err(malformed)?;
        let mut run = Self::from_start(summary.start.read().ok_or(ReplayError::Changed)?.into());
        run.is_assisted = summary.assisted;

        let mut check = file.check;
        for number in 1..=summary.result.moves.max(file.moves.count) {
            let followed = match file.moves.sound.get(number - 1) {
                _ if number > file.moves.count => Err(MoveFault::Missing),
                _ if number > summary.result.moves => Err(MoveFault::Extra),
                None => Err(MoveFault::Garbled),
                Some(&line) => run.follow(line, check),
            };
            check = followed.map_err(|fault| ReplayError::BadMove { number, fault })?;
        }
        run.set_clock(Duration::from_millis(summary.result.millis));
        if Ending::of(&run) == summary.result { Ok(run) } else { Err(ReplayError::WrongResult) }
    }

    fn follow(&mut self, line: Line, earlier: u32) -> Result<u32, MoveFault> {
        self.repeat(line.played).map_err(MoveFault::Illegal)?;
        let check = check_after(earlier, line.played, self.game().tally().score);
        if check == line.check { Ok(check) } else { Err(MoveFault::Changed) }
    }
}

/// A file that breaks off in the list says at which move.
impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut lines = Self::default();
        deserializer.deserialize_seq(&mut lines).map_err(|_| {
            de::Error::custom(format_args!("it breaks off at move {}", lines.count + 1))
        })?;
        Ok(lines)
    }
}

impl<'de> Visitor<'de> for &mut Lines {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(text) = list.next_element::<String>()? {
            if self.sound.len() == self.count {
                self.sound.extend(Line::parse(&text));
            }
            self.count += 1;
        }
        Ok(())
    }
}
