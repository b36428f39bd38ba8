//! Saves, replays, codes, progress and the player's own levels.

mod codes;
#[path = "../common/mod.rs"]
mod common;
mod fuzz;
mod golden;
mod kills;
mod progress;
mod recovery;
mod replays;
mod runs;
mod saves;
mod shelf;
mod support;
