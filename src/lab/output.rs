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
        let json = self.json;
        self.write(|out| {
            if !json {
                return report.draw(out);
            }
            report.serialize(&mut Serializer::with_formatter(&mut *out, PrintableJson))?;
            writeln!(out)
        })
    }

    /// Writes what has just one form, such as CSV.
    pub fn write(
        &mut self,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::new(anstream::stdout().lock());
        match contents(&mut out).and_then(|()| out.flush()) {
            // The reader has all that it wanted, as with `| head`. The command's own verdict stands.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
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
