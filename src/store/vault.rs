//! The data folder: who may write to it, and how each file is kept safe from damage.

use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Notice,
    envelope::{self, Seal, Unreadable},
    files,
};

/// Room for the largest level, even if every character of it needs an escape.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Why a file gave no data.
pub(super) enum Miss {
    Absent,
    /// It has been moved to this path.
    Damaged(PathBuf),
    /// It is there, and must be left as it is.
    Barred,
}

pub(super) struct Vault {
    pub folder: PathBuf,
    /// Without it nothing in the folder is changed.
    lock: Option<File>,
    /// The files that are never written: newer ones, and those that could not be read or moved.
    barred: HashSet<PathBuf>,
    /// What opening and loading have found.
    pub notices: Vec<Notice>,
}

impl Vault {
    pub fn open(folder: PathBuf) -> Self {
        let mut vault = Self { folder, lock: None, barred: HashSet::new(), notices: Vec::new() };
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let lock = fs::create_dir_all(&vault.folder);
        match lock.and_then(|()| options.open(vault.folder.join("lock"))) {
            Err(error) => vault.notices.push(cannot_save(&vault.folder, &error)),
            Ok(lock) => match lock.try_lock() {
                Err(TryLockError::WouldBlock) => vault.notices.push(Notice::SecondCopy),
                // A file system that has no locks is no reason to lose a player's games.
                Ok(()) | Err(TryLockError::Error(_)) => vault.lock = Some(lock),
            },
        }
        vault
    }

    pub fn may_write(&self, path: &Path) -> bool {
        self.lock.is_some() && !self.barred.contains(path)
    }

    /// Reads a file that has a spare copy, and mends the one from the other.
    ///
    /// `accept` makes sense of the data. Where it cannot, the file counts as damaged.
    pub fn load<D: DeserializeOwned, T>(
        &mut self,
        path: &Path,
        seal: Seal,
        accept: impl Fn(D) -> Option<T>,
    ) -> Option<T> {
        self.remove_temporaries(path);
        let main = self.load_one(path, seal, &accept);
        if matches!(main, Err(Miss::Barred)) {
            return None;
        }
        let spare = spare_of(path);
        let (data, notice) = match (main, self.load_one(&spare, seal, &accept)) {
            (Ok(data), Ok(_)) => return Some(data),
            (Ok(data), Err(_)) => {
                self.mend(&spare, path);
                return Some(data);
            }
            (_, Ok(data)) => {
                self.mend(path, &spare);
                (Some(data), Notice::Restored { file: path.into() })
            }
            (Err(Miss::Damaged(file)), _) | (_, Err(Miss::Damaged(file))) => {
                (None, Notice::SetAside { file })
            }
            _ => return None,
        };
        self.notices.push(notice);
        data
    }

    /// Reads one file, and sets it aside if it is damaged.
    pub fn load_one<D: DeserializeOwned, T>(
        &mut self,
        path: &Path,
        seal: Seal,
        accept: impl Fn(D) -> Option<T>,
    ) -> Result<T, Miss> {
        let data = match files::read(path, MAX_FILE_BYTES) {
            Ok(bytes) => envelope::unwrap(&encoding_rs::UTF_8.decode(&bytes).0, seal),
            Err(error) if files::is_absence(&error) => return Err(Miss::Absent),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Unreadable::Damaged),
            Err(error) => return Err(self.bar(path, cannot_save(path, &error))),
        };
        data.and_then(|data| accept(data).ok_or(Unreadable::Damaged)).map_err(|why| match why {
            Unreadable::Newer => self.bar(path, Notice::Newer { file: path.into() }),
            Unreadable::Damaged => self.set_aside(path),
        })
    }

    fn set_aside(&mut self, path: &Path) -> Miss {
        if !self.may_write(path) {
            return Miss::Absent;
        }
        match files::move_into(path, &self.folder.join("damaged"), &files::stem(path)) {
            Ok(moved) => Miss::Damaged(moved),
            Err(error) => {
                self.bar(path, cannot_save(path, &error));
                Miss::Absent
            }
        }
    }

    fn bar(&mut self, path: &Path, notice: Notice) -> Miss {
        self.barred.insert(path.into());
        self.notices.push(notice);
        Miss::Barred
    }

    /// If this fails the good copy is still there, and the next save reports the cause.
    fn mend(&self, bad: &Path, good: &Path) {
        if self.may_write(bad) {
            let _ = fs::read(good).and_then(|bytes| files::replace(bad, &bytes));
        }
    }

    fn remove_temporaries(&self, path: &Path) {
        let Some(folder) = path.parent().filter(|_| self.may_write(path)) else { return };
        let names = [files::name(path), files::name(&spare_of(path))];
        for entry in files::entries(folder) {
            if names.iter().any(|name| files::is_temporary(&files::name(&entry), name)) {
                let _ = fs::remove_file(entry);
            }
        }
    }

    /// Writes a file and then its spare copy. With no data, it removes them.
    pub fn keep(&self, path: &Path, seal: Seal, data: Option<&impl Serialize>) -> io::Result<()> {
        if !self.may_write(path) {
            return Ok(());
        }
        let spare = spare_of(path);
        let mut copies = [path, &spare].into_iter().filter(|copy| self.may_write(copy));
        match data.map(|data| envelope::wrap(data, seal)) {
            Some(text) => copies.try_for_each(|copy| files::replace(copy, text.as_bytes())),
            // The spare goes first, as one that was left alone would be restored.
            None => copies.rev().try_for_each(files::remove),
        }
    }
}

impl Drop for Vault {
    /// Closing is not enough while a child process that has yet to `exec` shares the file.
    fn drop(&mut self) {
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

fn spare_of(path: &Path) -> PathBuf {
    path.with_extension("bak")
}

pub(super) fn cannot_save(path: &Path, error: &io::Error) -> Notice {
    Notice::CannotSave { reason: format!("{}: {error}", path.display()) }
}
