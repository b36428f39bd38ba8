//! `blastfall-lab`, run as a user runs it.

#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;
mod generate;
mod resolve;
mod solve;
mod support;
