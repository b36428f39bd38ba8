//! `completions`: a script that lets a shell complete the lab's commands and options.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that is to read the script
    shell: Shell,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let (mut lab, mut script) = (Cli::command(), Vec::new());
    let name = lab.get_name().to_owned();
    // Made in memory, as the generators panic when they cannot write.
    clap_complete::generate(args.shell, &mut lab, name, &mut script);
    output.write(|out| out.write_all(&script))
}
