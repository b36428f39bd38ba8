//! `include_dir!` embeds the assets, but cannot tell Cargo when a file is added to them.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
