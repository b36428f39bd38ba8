//! The game.

// Windows would otherwise open a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    blastfall::app::launch::main()
}
