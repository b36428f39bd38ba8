//! Saves, replays, codes, progress and the player's own levels.

mod codes;
#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;
mod golden;
mod kills;
mod mutation;
mod progress;
mod recovery;
mod replays;
mod runs;
mod saves;
mod shelf;
mod support;
