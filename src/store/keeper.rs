//! The player's data as the game sees it: all in memory, and saved behind its back.

use std::{
    io, mem,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use directories::ProjectDirs;
use jiff::ZonedDateTime;

use super::{
    Draft, Mode, Notice, Progress, Run, Settings, Shelf, Slot,
    archive::{Archive, Contents},
    files,
    saved_game::SavedGame,
    writer::{Job, Writer},
};

/// What saving a game did to the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recorded {
    /// Whether it beat their best.
    pub is_record: bool,
}

/// Only opening, [`Self::flush`], [`Self::save_replay`] and dropping wait for the disk.
pub struct Store {
    folder: PathBuf,
    contents: Contents,
    notices: Arc<Mutex<Vec<Notice>>>,
    writer: Writer,
}

impl Store {
    /// Reads `folder`, or the platform's. What goes wrong becomes a [`Notice`].
    ///
    /// `wake` is called from another thread when a notice arises later.
    pub fn open(folder: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> Self {
        let folder = folder.unwrap_or_else(usual_folder);
        let (mut archive, contents) = Archive::open(folder.clone());
        let mut found = mem::take(&mut archive.vault.notices);
        let mut failures = 0;
        found.retain(|notice| {
            let is_failure = matches!(notice, Notice::CannotSave { .. });
            failures += u32::from(is_failure);
            !is_failure || failures == 1
        });
        let notices = Arc::new(Mutex::new(found));
        let shared = notices.clone();
        let writer = Writer::spawn(archive, move |notice| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).push(notice);
            wake();
        });
        Self { folder, contents, notices, writer }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings(&self) -> &Settings {
        &self.contents.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.writer.send(Job::Settings(settings.clone()));
        self.contents.settings = settings;
    }

    pub fn progress(&self) -> &Progress {
        &self.contents.progress
    }

    /// The game that waits in `slot`. Its moves are played through, so that they can be undone.
    pub fn unfinished(&self, slot: Slot) -> Option<Run> {
        self.contents.games.get(&slot).map(SavedGame::resume)
    }

    pub fn unfinished_mode(&self, slot: Slot) -> Option<Mode> {
        self.contents.games.get(&slot).map(|saved| saved.start.mode)
    }

    /// The game that was played last, unless it came to its end.
    pub fn last_unfinished(&self) -> Option<Run> {
        let last = self.last_serial();
        self.contents.games.values().find(|saved| saved.serial == last).map(SavedGame::resume)
    }

    fn last_serial(&self) -> u64 {
        let endings = Slot::ALL.map(|slot| self.progress().last_ending(slot));
        self.contents.games.values().map(|saved| saved.serial).chain(endings).fold(0, u64::max)
    }

    /// Puts `run` in its slot or, if it is over, counts it and frees the slot.
    pub fn save(&mut self, run: &Run) -> Recorded {
        let (slot, serial) = (run.mode().slot(), self.last_serial().saturating_add(1));
        let Contents { progress, games, .. } = &mut self.contents;
        let is_record = progress.count(run);
        let is_over = run.game().outcome().is_some();
        if is_over {
            progress.note_ending(slot, serial);
            games.remove(&slot);
        } else {
            games.insert(slot, SavedGame::of(run, serial));
        }
        if is_over || is_record {
            self.writer.send(Job::Progress(progress.clone()));
        }
        self.writer.send(Job::Game(slot, games.get(&slot).cloned().map(Box::new)));
        Recorded { is_record }
    }

    /// Waits until all that was saved is on disk, or has failed to get there.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Writes a new file in `replays`, and says which.
    pub fn save_replay(&self, run: &Run) -> io::Result<PathBuf> {
        let stem = format!("{} {}", ZonedDateTime::now().strftime("%F %H%M%S"), run.mode());
        let folder = self.folder.join("replays");
        files::create(&folder, &stem.replace(' ', "-"), run.to_replay().as_bytes())
    }

    /// The notices that have arisen since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn shelf(&self) -> Shelf {
        Shelf::new(self.folder.join("levels"))
    }

    pub fn draft(&self) -> Option<Draft> {
        self.contents.draft.clone()
    }

    /// Keeps the workshop's work in progress, or with `None` forgets it.
    pub fn save_draft(&mut self, draft: Option<Draft>) {
        self.writer.send(Job::Draft(draft.clone()));
        self.contents.draft = draft;
    }
}

/// An account with no home keeps its data where the game was started.
fn usual_folder() -> PathBuf {
    ProjectDirs::from("", "", "Blastfall")
        .map_or_else(|| "blastfall-data".into(), |folders| folders.data_dir().into())
}
