//! The window. This is one test binary, because each that links Bevy is slow to build.

#[path = "../common/mod.rs"]
mod common;
mod crash;
#[cfg(target_os = "linux")]
mod desktop;
mod for_everyone;
mod harness;
mod input;
mod jobs;
mod layout;
mod leaks;
mod modes;
mod monkey;
mod parts;
mod phases;
#[cfg(target_os = "linux")]
mod real_window;
mod screens;
mod tour;
#[cfg(target_os = "linux")]
mod twins;
mod workshop;
