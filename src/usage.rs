//! Reading a command line, for both binaries.

use std::{env, process};

use clap::{Command, FromArgMatches};

use crate::text::printable;

/// The process's arguments. After help or a mistake, it exits.
pub fn parse<T: FromArgMatches>(command: Command) -> T {
    let parsed = command.try_get_matches().and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        // Clap quotes an argument as it is, and a wildcard may have taken that from any file's name.
        let has_controls =
            env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control));
        if has_controls && error.use_stderr() {
            error.to_string().lines().for_each(|line| anstream::eprintln!("{}", printable(line)));
            process::exit(error.exit_code());
        }
        error.exit()
    })
}
