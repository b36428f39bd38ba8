//! The designer's command line.

fn main() -> std::process::ExitCode {
    blastfall::lab::main()
}
