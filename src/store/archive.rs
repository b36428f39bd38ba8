//! Which file holds what, and the order of writing that lets the process stop at any moment.

use std::{
    collections::{BTreeMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Draft, Notice, Played, Progress, Settings, Slot,
    envelope::{self, Seal},
    files,
    history::{History, PAGE, chained},
    played::{parse_all, spell},
    saved_game::{GameFile, PageFile, PageId, SavedGame},
    vault::{Miss, Vault},
};

/// All of the player's data.
pub(super) struct Contents {
    pub settings: Settings,
    pub progress: Progress,
    pub draft: Option<Draft>,
    pub games: BTreeMap<Slot, SavedGame>,
}

/// What has yet to reach the disk. An inner `None` removes a file.
#[derive(Default)]
pub(super) struct Changes {
    pub settings: Option<Settings>,
    pub progress: Option<Progress>,
    pub draft: Option<Option<Draft>>,
    pub games: BTreeMap<Slot, Option<SavedGame>>,
}

pub(super) struct Archive {
    pub vault: Vault,
    /// The names of each slot's pages that are known to be whole on disk.
    pages: BTreeMap<Slot, HashSet<String>>,
}

impl Archive {
    pub fn open(folder: PathBuf) -> (Self, Contents) {
        let mut archive = Self { vault: Vault::open(folder), pages: BTreeMap::new() };
        let [settings, progress, draft] = archive.main_files();
        let vault = &mut archive.vault;
        let settings = vault.load(&settings, Seal::Editable, |read| Some(Settings::clamped(read)));
        let progress: Progress = vault.load(&progress, Seal::Checksum, Some).unwrap_or_default();
        let draft = vault.load(&draft, Seal::Checksum, Some);
        let games = Slot::ALL.into_iter().filter_map(|slot| Some((slot, archive.load_game(slot)?)));
        // A game's end is written before its file is removed, so the file may have outlived it.
        let games = games.filter(|(slot, saved)| saved.serial > progress.last_ending(*slot));
        let games = games.collect();
        (archive, Contents { settings: settings.unwrap_or_default(), progress, draft, games })
    }

    fn main_files(&self) -> [PathBuf; 3] {
        ["settings.ron", "progress.ron", "draft.ron"].map(|name| self.vault.folder.join(name))
    }

    fn pages_folder(&self, slot: Slot) -> PathBuf {
        self.vault.folder.join("games").join(format!("{slot:?}").to_lowercase())
    }

    fn game_file(&self, slot: Slot) -> PathBuf {
        self.pages_folder(slot).with_extension("ron")
    }

    fn load_game(&mut self, slot: Slot) -> Option<SavedGame> {
        let accept =
            |file: GameFile| file.read().filter(|(saved, _)| saved.start.mode.slot() == slot);
        let (mut saved, last) = self.vault.load(&self.game_file(slot), Seal::Checksum, accept)?;
        // Without its pages the game still resumes, from the board that was saved.
        if let Some(pages) = self.load_pages(slot, last) {
            saved.history = pages.into_iter().rev().flatten().chain(saved.history.iter()).collect();
        }
        Some(saved)
    }

    /// The pages' moves, the last page first.
    fn load_pages(&mut self, slot: Slot, mut id: PageId) -> Option<Vec<Vec<Played>>> {
        let mut pages = Vec::new();
        while id.number > 0 {
            let accept = |PageFile { after, moves }| {
                let is_named_right = chained(after, &moves) == id.fingerprint;
                Some((after, parse_all(&moves).filter(|all| is_named_right && all.len() == PAGE)?))
            };
            let path = self.pages_folder(slot).join(id.file_name());
            let page = self.vault.load_one(&path, Seal::Checksum, accept);
            if let Err(Miss::Damaged(file)) = &page {
                self.vault.notices.push(Notice::SetAside { file: file.clone() });
            }
            let (after, moves) = page.ok()?;
            pages.push(moves);
            self.pages.entry(slot).or_default().insert(id.file_name());
            id = PageId { number: id.number - 1, fingerprint: after };
        }
        Some(pages)
    }

    /// Writes all that it can, and leaves the rest in `changes`.
    pub fn write(&mut self, changes: &mut Changes) -> io::Result<()> {
        let [settings, progress, draft] = self.main_files();
        let mut result = Ok(());
        let mut fails = |written: io::Result<()>| written.map_err(|e| result = Err(e)).is_err();
        changes.progress = (changes.progress.take())
            .filter(|new| fails(self.vault.keep(&progress, Seal::Checksum, Some(new))));
        // A won game stays in its slot until the win is on disk.
        let must_wait = |game: &Option<_>| game.is_none() && changes.progress.is_some();
        changes.games.retain(|&slot, game| must_wait(game) || fails(self.keep_game(slot, game)));
        changes.settings = (changes.settings.take())
            .filter(|new| fails(self.vault.keep(&settings, Seal::Editable, Some(new))));
        changes.draft = (changes.draft.take())
            .filter(|new| fails(self.vault.keep(&draft, Seal::Checksum, new.as_ref())));
        result
    }

    /// New pages come before the file that names them, and old ones go only after it.
    fn keep_game(&mut self, slot: Slot, game: &Option<SavedGame>) -> io::Result<()> {
        let (path, folder) = (self.game_file(slot), self.pages_folder(slot));
        if !self.vault.may_write(&path) {
            return Ok(());
        }
        let history = game.as_ref().map_or_default(|game| game.history.clone());
        let ids = (1..=history.pages().len())
            .map(|number| PageId { number, fingerprint: history.fingerprint(number) });
        let on_disk = self.pages.entry(slot).or_default();
        let mut wanted = HashSet::new();
        for id in ids {
            let name = id.file_name();
            if !on_disk.contains(&name) && self.vault.may_write(&folder.join(&name)) {
                write_page(&folder.join(&name), &history, id.number)?;
                on_disk.insert(name.clone());
            }
            wanted.insert(name);
        }
        self.vault.keep(&path, Seal::Checksum, game.as_ref().map(SavedGame::to_file).as_ref())?;
        if *on_disk != wanted || game.is_none() {
            let is_stale = |page: &PathBuf| !wanted.contains(&files::name(page));
            let stale = files::entries(&folder).filter(is_stale);
            // A page that will not go does no harm.
            stale.filter(|page| self.vault.may_write(page)).for_each(|p| drop(fs::remove_file(p)));
            *on_disk = wanted;
        }
        Ok(())
    }
}

fn write_page(path: &Path, history: &History, number: usize) -> io::Result<()> {
    let moves = spell(&history.pages()[number - 1].moves);
    let page = PageFile { after: history.fingerprint(number - 1), moves };
    files::replace(path, envelope::wrap(&page, Seal::Checksum).as_bytes())
}
