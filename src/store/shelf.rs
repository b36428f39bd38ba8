//! The player's own levels: plain level files in one folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

use super::files;
use crate::level::{Level, MAX_FILE_BYTES, has_comments, with_name};

/// It leaves room for a number and a temporary file's marks, and for folders in Windows' paths.
const MAX_STEM_BYTES: usize = 120;

/// The workshop's work in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The text of a level file, which need not be valid.
    pub text: String,
    /// The file that it was opened from, or last saved to.
    #[serde(serialize_with = "path_if_text")]
    pub file: Option<PathBuf>,
}

/// RON cannot hold a path that is not Unicode. The work is kept all the same, as unsaved.
fn path_if_text<S: Serializer>(file: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    file.as_deref().and_then(Path::to_str).serialize(serializer)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub path: PathBuf,
    /// The level's name, or the file's if the level cannot be read.
    pub name: String,
}

/// What a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    OtherLevel,
    Comments,
}

/// A level in the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    trashed: PathBuf,
    stem: String,
}

/// Nothing here but [`Self::write`] replaces a file: a name that is taken gets a number.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub(super) fn new(folder: PathBuf) -> Self {
        // So that it can be opened in a file manager. A failure shows when a level is saved.
        let _ = fs::create_dir_all(&folder);
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every level file, by name.
    pub fn list(&self) -> Vec<Shelved> {
        let is_level = |path: &PathBuf| {
            let name = files::folded_name(path);
            name.ends_with(".ron") && !name.starts_with('.') && path.is_file()
        };
        let shelved = |path: PathBuf| Shelved { name: name_of(&path), path };
        let mut levels: Vec<_> =
            files::entries(&self.folder).par_bridge().filter(is_level).map(shelved).collect();
        levels.sort_by_cached_key(|level| (level.name.to_lowercase(), level.path.clone()));
        levels
    }

    /// The file for a level of that name. Names that differ only in case share one.
    pub fn path_for(&self, name: &str) -> PathBuf {
        let path = self.folder.join(safe_stem(name) + ".ron");
        occupant(&path).unwrap_or(path)
    }

    /// A file for a level of that name which replaces none.
    pub fn free_path_for(&self, name: &str) -> PathBuf {
        let stem = safe_stem(name);
        self.folder.join(format!("{stem}{}.ron", files::free_suffix(&self.folder, &stem, 1)))
    }

    /// What writing to `target` would destroy, when `own` is the file being edited.
    pub fn clash(&self, target: &Path, own: Option<&Path>) -> Option<Clash> {
        let occupant = occupant(target)?;
        if !own.is_some_and(|own| is_same_file(own, &occupant)) {
            return Some(Clash::OtherLevel);
        }
        let bytes = files::read(&occupant, MAX_FILE_BYTES).ok();
        let is_plain = bytes.is_some_and(|all| !has_comments(&encoding_rs::UTF_8.decode(&all).0));
        (!is_plain).then_some(Clash::Comments)
    }

    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        // Through a link, not over it.
        files::replace(&fs::canonicalize(path).unwrap_or_else(|_| path.into()), text.as_bytes())
    }

    /// Gives the level and its file a new name. The rest of its text stays as it is.
    pub fn rename(&self, path: &Path, name: &str) -> io::Result<PathBuf> {
        if let Some(text) = renamed(&files::read(path, MAX_FILE_BYTES)?, name) {
            self.write(path, &text)?;
        }
        let stem = safe_stem(name);
        let target = self.folder.join(format!("{stem}.ron"));
        if occupant(&target).is_some_and(|occupant| is_same_file(&occupant, path)) {
            fs::rename(path, &target).map(|()| target)
        } else {
            files::move_into(path, &self.folder, &stem)
        }
    }

    /// Makes a copy, with a number after its name.
    pub fn duplicate(&self, path: &Path) -> io::Result<PathBuf> {
        let (bytes, name) = (files::read(path, MAX_FILE_BYTES)?, name_of(path));
        let stem = safe_stem(&name);
        let suffix = files::free_suffix(&self.folder, &stem, 2);
        let copy = renamed(&bytes, &(name + &suffix)).map_or(bytes, String::into_bytes);
        files::create(&self.folder, &(stem + &suffix), &copy)
    }

    /// Moves a level to the folder `trash`.
    pub fn delete(&self, path: &Path) -> io::Result<Deleted> {
        let stem = files::stem(path);
        Ok(Deleted { trashed: files::move_into(path, &self.folder.join("trash"), &stem)?, stem })
    }

    pub fn restore(&self, deleted: Deleted) -> io::Result<PathBuf> {
        files::move_into(&deleted.trashed, &self.folder, &deleted.stem)
    }

    /// Copies a file onto the shelf, byte for byte.
    pub fn import(&self, from: &Path) -> io::Result<PathBuf> {
        let bytes = files::read(from, MAX_FILE_BYTES)?;
        files::create(&self.folder, &safe_stem(&files::stem(from)), &bytes)
    }
}

fn name_of(path: &Path) -> String {
    let name = Level::open(path).ok().map(|level| level.name);
    name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| files::stem(path))
}

/// `None` if the text is too broken to edit without losing some of it.
fn renamed(bytes: &[u8], name: &str) -> Option<String> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    with_name(&text, name).filter(|_| !is_garbled)
}

/// The file that `path` names, or would name where case is ignored.
fn occupant(path: &Path) -> Option<PathBuf> {
    let name = files::folded_name(path);
    let twin = || files::entries(path.parent()?).find(|entry| files::folded_name(entry) == name);
    if path.exists() { Some(path.into()) } else { twin() }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// A file's name, less its extension, that Windows, macOS and Linux all accept.
fn safe_stem(name: &str) -> String {
    use sanitize_filename::{Options, sanitize_with_options};
    let clean = |name: &str, windows| {
        sanitize_with_options(name, Options { windows, truncate: false, replacement: "_" })
    };
    // Dots hide a file or end a device's name, and the rest are in `CONIN$` and `COM¹`.
    let stem = clean(&name.trim().replace(['.', '$', '¹', '²', '³', '\x7f'], "_"), false);
    match stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].trim_end() {
        "" => "level".into(),
        device if clean(device, true) != device => format!("{device}_"),
        stem => stem.into(),
    }
}
