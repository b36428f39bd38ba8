//! Everything that outlives the window: games, replays, codes, progress, settings and own levels.
//!
//! A [`Run`] is one game as its level, its seed and its moves. The [`Store`] holds the player's
//! data in memory, and a thread of its own keeps the disk up to date. `docs/saves.md` describes
//! the files.

mod archive;
mod code;
mod crash_log;
mod day;
mod envelope;
mod files;
mod history;
mod keeper;
mod mode;
mod notice;
mod played;
mod progress;
mod replay;
mod run;
mod saved_game;
mod settings;
mod shelf;
mod snapshot;
mod vault;
mod writer;

pub use code::{CodeError, GameCode};
pub use crash_log::CrashLog;
pub use day::Day;
pub use keeper::{Recorded, Store};
pub use mode::{Base, CAMPAIGN_LEVELS, FreePlay, LEVELS_IN_CHAPTER, Length, Mode, PUZZLES, Slot};
pub use notice::Notice;
pub use played::Played;
pub use progress::{Progress, stars_for, stars_for_moves};
pub use replay::{MAX_REPLAY_BYTES, MoveFault, ReplayError};
pub use run::Run;
pub use settings::{Settings, WindowSize};
pub use shelf::{Clash, Deleted, Draft, Shelf, Shelved};
