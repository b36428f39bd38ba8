//! The rules and the level format, with no Bevy.

mod blockers;
#[path = "../common/mod.rs"]
mod common;
mod creeper;
mod dealing;
mod endings;
mod falling;
mod firing_specials;
mod follower;
mod generators;
mod goals;
mod level_files;
mod making_specials;
mod manual;
mod pairs;
mod properties;
mod protecting;
mod reference;
mod reshuffling;
mod scenes;
mod support;
mod walls;
mod waves;
