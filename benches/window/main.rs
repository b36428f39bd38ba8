//! What the window costs, under Xvfb with software Vulkan: `cargo bench --bench window`.

#![allow(dead_code, unused_imports, reason = "the tests use more of their modules than this does")]

#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod cost;
#[path = "../../tests/app/desktop.rs"]
mod desktop;
#[path = "../../tests/app/harness/mod.rs"]
mod harness;
#[path = "../../tests/app/tour.rs"]
mod tour;
#[cfg(target_os = "linux")]
#[path = "../../tests/app/twins.rs"]
mod twins;

fn main() {
    #[cfg(target_os = "linux")]
    cost::print_table(&std::env::args().skip(1).find(|arg| arg != "--bench").unwrap_or_default());
}
