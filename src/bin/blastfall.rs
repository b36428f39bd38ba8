//! The game.

fn main() -> std::process::ExitCode {
    blastfall::app::launch::main()
}
