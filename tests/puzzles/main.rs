//! The solver, the generator and the built-in puzzles.

mod built_in;
#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;
mod generator;
mod solver;
mod support;
