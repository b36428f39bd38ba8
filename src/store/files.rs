//! The few ways in which the store touches files.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// A file's bytes, or `FileTooLarge`.
pub(super) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let message = format!("it is larger than {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Whenever the process stops, the file holds either what it did or all of `bytes`.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Whether `name` is that of the temporary file from a [`replace`] that was cut short.
pub(super) fn is_temporary(name: &str, of: &str) -> bool {
    name.strip_prefix(&format!(".{of}.")).is_some_and(|random| random.len() == 6)
}

/// Writes a new `.ron` file, under a name that is free.
pub(super) fn create(folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fill_free_name(folder, stem, |path| replace(path, bytes))
}

/// Moves a file to a `.ron` name that is free.
pub(super) fn move_into(from: &Path, folder: &Path, stem: &str) -> io::Result<PathBuf> {
    fill_free_name(folder, stem, |path| fs::rename(from, path))
}

fn fill_free_name(
    folder: &Path,
    stem: &str,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = folder.join(format!("{stem}{}.ron", free_suffix(folder, stem, 1)));
    // Claimed first, in case another process has picked the same name.
    File::create_new(&path)?;
    fill(&path).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

/// What must follow `stem` to make a free name, even where case is ignored. It tries the numbers
/// from `first`, and 1 is written as nothing.
pub(super) fn free_suffix(folder: &Path, stem: &str, first: u64) -> String {
    let taken: HashSet<String> = entries(folder).map(|path| folded_name(&path)).collect();
    let is_free = |suffix: &String| {
        let name = format!("{stem}{suffix}.ron");
        !taken.contains(&name.to_lowercase()) && !folder.join(name).exists()
    };
    let suffix = |number| if number == 1 { String::new() } else { format!(" {number}") };
    (first..).map(suffix).find(is_free).unwrap_or_default()
}

/// What is in `folder`. One that cannot be read is taken as empty.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(super) fn name(path: &Path) -> String {
    lossy(path.file_name())
}

pub(super) fn folded_name(path: &Path) -> String {
    name(path).to_lowercase()
}

pub(super) fn stem(path: &Path) -> String {
    lossy(path.file_stem())
}

fn lossy(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

/// Removes a file, if there is one.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if !is_absence(&error) => Err(error),
        _ => Ok(()),
    }
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
