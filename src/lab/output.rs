//! Standard output, for people or for scripts.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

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
            let mut json = Serializer::with_formatter(&mut out, PrintableJson);
            report.serialize(&mut json).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            report.draw(&mut out)?;
        }
        Ok(out.flush()?)
    }
}

/// Compact JSON that also escapes the control characters that JSON allows and terminals obey.
struct PrintableJson;

impl Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|c| {
            if c.is_control() { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") }
        })
    }
}
