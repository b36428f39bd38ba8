//! Watches the embedded assets, trims Linux executables, and gives Windows executables their icon.

use std::{env, process::Command};

use winresource::WindowsResource;

const WINDOWS_ICON: &str = "packaging/icons/blastfall.ico";

fn main() {
    // `include_dir!` embeds the assets, but cannot tell Cargo when a file is added to them.
    println!("cargo::rerun-if-changed=assets");

    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_windows_icon();
    } else {
        pack_relocations();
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

/// Takes 9 MB off the game on Linux. Only glibc 2.36 and later can load the result.
fn pack_relocations() {
    let is_native = env::var("HOST") == env::var("TARGET");
    let glibc = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let minor = glibc.ok().and_then(|glibc| {
        String::from_utf8_lossy(&glibc.stdout).trim().strip_prefix("glibc 2.")?.parse::<u32>().ok()
    });
    if is_native && minor >= Some(36) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}
