//! What a crash leaves behind: its cause, and all that is needed to play the game in hand again.

use std::{
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use jiff::ZonedDateTime;

use super::{GameCode, Mode, Run, files, played::spell, saved_game::SavedGame};

/// A file that names the newest log, until the player has been told of it.
const UNREPORTED: &str = "unreported";

pub struct CrashLog {
    folder: PathBuf,
    game: Option<SavedGame>,
}

impl CrashLog {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("crashes"), game: None }
    }

    /// Keeps `run` at hand. It costs the same however long the game is.
    pub fn note(&mut self, run: &Run) {
        self.game = Some(SavedGame::of(run, 0));
    }

    /// Writes the log, and says where. It plays no move, as the rules may be what crashed.
    pub fn write(&self, cause: &str) -> io::Result<PathBuf> {
        let mut text =
            format!("Blastfall {} on {}\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        if let Some(SavedGame { start, history, .. }) = &self.game {
            if start.mode != Mode::Custom {
                let _ = writeln!(text, "code: {}", GameCode { mode: start.mode, seed: start.seed });
            }
            let moves = spell(&history.iter().collect::<Vec<_>>());
            let _ = write!(text, "seed: {}\nmoves: {moves}\nlevel: {}", start.seed, start.level);
        }
        let file = self
            .folder
            .join(format!("{}.log", ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S%.3f")));
        files::replace(&file, format!("{text}\n{cause}\n").as_bytes())?;
        files::replace(&self.folder.join(UNREPORTED), files::name(&file).as_bytes())?;
        Ok(file)
    }

    /// The log of a crash that the player has not been told of, once.
    pub fn take_unreported(&self) -> Option<PathBuf> {
        let marker = self.folder.join(UNREPORTED);
        let name = fs::read_to_string(&marker).ok()?;
        fs::remove_file(marker).ok().map(|()| self.folder.join(name))
    }
}
