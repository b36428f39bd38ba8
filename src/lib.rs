//! Blastfall: a match-3 game in which every match explodes.
//!
//! # Reading guide
//!
//! Each module imports only from those above it.
//!
//! | Module | Job | Start at |
//! |---|---|---|
//! | [`rules`] | The game itself, on bitboards | `rules/turn.rs`: one step for each phase |
//! | [`level`] | Level files and their problems | `level/format.rs` |
//! | [`search`] | Bots, hints, playtests and the solver | `search/bot.rs`, `search/solver.rs` |
//! | [`store`] | Saves, replays, codes, progress and settings | `store/run.rs`, `store/keeper.rs` |
//! | [`lab`] | `blastfall-lab`, the designer's command line | `lab/resolve/mod.rs` |
//! | [`synth`] | Sound effects and music, made as they are heard | `synth/recipes/mod.rs` |
//! | `app` | `blastfall`, the window | `app/mod.rs` lists the plugins; `app/play/phases.rs` drives the rules |
//!
//! Only `app` uses Bevy, and it sits behind the default feature `window`.

#[cfg(feature = "window")]
pub mod app;
pub mod lab;
pub mod level;
pub mod rules;
pub mod search;
pub mod store;
pub mod synth;
pub mod text;
mod usage;
