//! The window. This is one test binary, because each that links Bevy is slow to build.

#[path = "../common/mod.rs"]
mod common;
mod harness;
mod input;
mod layout;
mod phases;
#[cfg(target_os = "linux")]
mod real_window;
mod screens;
