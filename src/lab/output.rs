//! Standard output, for people or for scripts.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::Failure;

/// A command's result. Its JSON form is its serialisation.
pub trait Report: Serialize {
    /// Writes it for people. Colours are stripped later, where they are not wanted.
    fn draw(&self, out: &mut dyn Write) -> io::Result<()>;
}

pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    pub fn show(&mut self, report: &impl Report) -> Result<(), Failure> {
        let mut out = BufWriter::new(anstream::stdout().lock());
        if self.json {
            serde_json::to_writer(&mut out, report).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            report.draw(&mut out)?;
        }
        Ok(out.flush()?)
    }
}
