//! `list`: the names of the built-in levels.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, Output, output::Report};
use crate::level::built_in_names;

#[derive(Serialize)]
struct Names(Vec<String>);

pub fn run(output: &mut Output) -> Result<(), Failure> {
    output.show(&Names(built_in_names()))
}

impl Report for Names {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.iter().try_for_each(|name| writeln!(out, "{name}"))
    }
}
