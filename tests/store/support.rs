//! Data folders, and games to put in them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use blastfall::{
    rules::{Dice, Move},
    store::{FreePlay, Length, Mode, Run, Store},
};
use tempfile::TempDir;

use crate::common::{CENTRE_SHOT, level, swap};

pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn holding(run: &Run) -> Self {
        let folder = Self::new();
        folder.open().save(run);
        folder
    }

    pub fn with_files(files: &BTreeMap<PathBuf, Vec<u8>>) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    pub fn open(&self) -> Store {
        Store::open(Some(self.0.path().into()), || {})
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files_under(self.0.path())
    }
}

/// Every file but the lock, by its path from `root`.
pub fn files_under(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), PathBuf::from(entry.file_name()));
        if path.is_dir() {
            files
                .extend(files_under(&path).into_iter().map(|(inner, all)| (name.join(inner), all)));
        } else if name != Path::new("lock") {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

pub fn free(length: Length) -> Mode {
    Mode::Free(FreePlay { length, ..FreePlay::default() })
}

pub fn start(mode: Mode, seed: u64) -> Run {
    Run::new(mode, mode.level(seed).unwrap(), seed)
}

pub fn endless(moves: usize) -> Run {
    played(start(free(Length::Endless), 1), moves)
}

/// A legal move that depends on the game alone.
pub fn next_move(run: &Run) -> Option<Move> {
    let (legal, tally) = (run.game().legal_moves(), run.game().tally());
    legal.nth(Dice::new(tally.score.wrapping_add(tally.moves.into())).below(legal.len()))
}

/// `run` after so many more moves, or at its end.
pub fn played(mut run: Run, moves: usize) -> Run {
    for _ in 0..moves {
        let Some(choice) = next_move(&run) else { break };
        run.play(choice).unwrap();
    }
    run
}

/// A game after its one known move, on a level that has these keys too.
pub fn one_shot(mode: Mode, seed: u64, keys: &str) -> Run {
    let mut run = Run::new(mode, level(&format!("({CENTRE_SHOT}, {keys})")), seed);
    run.play(swap("1,3:2,3")).unwrap();
    run
}

pub fn won(mode: Mode, seed: u64) -> Run {
    one_shot(mode, seed, "goals: [Score(1)], moves: 5, stars: (two: 2, three: 3)")
}

#[track_caller]
pub fn assert_same(a: &Run, b: &Run) {
    assert_eq!((a.mode(), a.seed(), a.is_assisted()), (b.mode(), b.seed(), b.is_assisted()));
    assert_eq!((a.level(), a.moves(), a.game()), (b.level(), b.moves(), b.game()));
}

/// Asserts that two runs stand alike and go on alike, whatever they remember.
#[track_caller]
pub fn assert_plays_alike(a: &Run, b: &Run) {
    for moves in [0, 5] {
        let [a, b] = [a, b].map(|run| played(run.clone(), moves).game().clone());
        assert_eq!((a.board(), a.tally(), a.outcome()), (b.board(), b.tally(), b.outcome()));
    }
}

/// A file's text with the checksum that its data now has, as another release might have written it.
pub fn resealed(text: &str) -> String {
    let Some((_, data)) = text.trim_end().strip_suffix(')').and_then(|all| all.split_once("data:"))
    else {
        return text.into();
    };
    format!("(version: 1, check: {}, data:{data})", checksum(data))
}

pub fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.split_ascii_whitespace().collect::<String>().as_bytes())
}
