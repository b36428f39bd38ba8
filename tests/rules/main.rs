//! The rules and the level format, with no Bevy.

#[path = "../common/mod.rs"]
mod common;
mod dealing;
mod endings;
mod generators;
mod level_files;
mod properties;
mod reference;
mod support;
mod waves;
