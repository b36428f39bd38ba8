//! `blastfall-lab`, run as a user runs it.

mod campaign;
mod campaign_levels;
mod check;
#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;
mod generate;
mod playtest;
mod replay;
mod resolve;
mod saved_files;
mod shell;
mod solve;
mod support;
