//! The solver, the generator and the built-in puzzles.

#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;
mod solver;
mod support;
