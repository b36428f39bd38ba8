//! Watches the embedded assets, and gives Windows executables their icon.

use std::env;

use winresource::WindowsResource;

const WINDOWS_ICON: &str = "packaging/icons/blastfall.ico";

fn main() {
    // `include_dir!` embeds the assets, but cannot tell Cargo when a file is added to them.
    println!("cargo::rerun-if-changed=assets");

    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_windows_icon();
    }
}

fn embed_windows_icon() {
    println!("cargo::rerun-if-changed={WINDOWS_ICON}");
    let embedded = WindowsResource::new()
        .set_icon(WINDOWS_ICON)
        .set("ProductName", "Blastfall")
        .set("FileDescription", "Blastfall")
        .compile();
    // A machine that only type-checks for Windows may have no resource compiler.
    if let Err(error) = embedded {
        println!("cargo::warning=the executables will have no icon: {error}");
    }
}
