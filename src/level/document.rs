//! RON read a value at a time, so that every problem has a place and one does not hide the next.

use std::{
    fmt,
    ops::{Range, RangeInclusive},
};

use ron::{Error, Options, error::Position, extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::problem::{Flaw, MAX_PROBLEMS, suggestion};
use crate::text::brief;

/// A file's text, and the flaws found in it so far.
///
/// A value is passed about as the slice of the text that spells it, which also tells its place.
pub(super) struct Document<'a> {
    text: &'a str,
    pub flaws: Vec<Flaw>,
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, flaws: Vec::new() }
    }

    /// The place of `part`, which must be a slice of the text.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    pub fn flaw(&self, part: &str, message: impl Into<String>) -> Flaw {
        Flaw::new(self.span(part), message)
    }

    pub fn report(&mut self, flaw: Flaw) {
        if !self.is_full() {
            self.flaws.push(flaw);
        }
    }

    /// Whether looking for more flaws would be wasted.
    pub fn is_full(&self) -> bool {
        self.flaws.len() >= MAX_PROBLEMS
    }

    /// Reads `value` as a `T`, or reports why it is not one.
    pub fn parse<T: Deserialize<'a>>(&mut self, value: &'a str) -> Option<T> {
        let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(value).map_err(|error| self.report(self.explain(value, error))).ok()
    }

    /// Reads a whole number in `range`.
    pub fn number<T>(&mut self, field: Field<'a>, range: RangeInclusive<T>) -> Option<T>
    where
        T: Deserialize<'a> + PartialOrd + fmt::Display,
    {
        let number = ron::from_str(field.value).ok().filter(|number| range.contains(number));
        if number.is_none() {
            let (key, value) = (field.key, brief(field.value, 24));
            let (least, most) = (range.start(), range.end());
            let message =
                format!("`{key}` must be a whole number from {least} to {most}, not {value}");
            self.report(self.flaw(field.value, message));
        }
        number
    }

    /// The values of a list.
    pub fn items(&mut self, list: &'a str) -> Option<Vec<&'a str>> {
        Some(self.parse::<Vec<&RawValue>>(list)?.into_iter().map(spelling).collect())
    }

    /// The fields of a `(key: value, ...)` record, less those that are unknown or repeated.
    pub fn fields(&mut self, record: &'a str, keys: &[&str]) -> Vec<Field<'a>> {
        let mut fields: Vec<Field> = Vec::new();
        for field in self.parse::<Record>(record).map_or(Vec::new(), |record| record.0) {
            if self.is_full() {
                break;
            } else if !keys.contains(&field.key) {
                self.report(self.unknown("key", field.key, keys));
            } else if fields.iter().any(|earlier| earlier.key == field.key) {
                self.report(self.flaw(field.key, format!("`{}` is given twice", field.key)));
            } else {
                fields.push(field);
            }
        }
        fields
    }

    fn unknown(&self, what: &str, word: &str, known: &[&str]) -> Flaw {
        let help = suggestion(word, known)
            .unwrap_or_else(|| format!("expected one of `{}`", known.join("`, `")));
        self.flaw(word, format!("unknown {what} `{}`", brief(word, 40))).with_help(help)
    }

    fn explain(&self, value: &str, error: ron::error::SpannedError) -> Flaw {
        let (start, end) = (offset(value, error.span.start), offset(value, error.span.end));
        if let Error::NoSuchEnumVariant { expected, found, .. }
        | Error::NoSuchStructField { expected, found, .. } = &error.code
            && let Some(at) = value[..end].rfind(found)
        {
            return self.unknown("name", &value[at..at + found.len()], expected);
        }
        // Pasted text and input methods bring spaces and punctuation that look just like RON's.
        if let Some(next) = value[end..].chars().next()
            && !(next.is_ascii() || next.is_alphanumeric())
        {
            let message = format!("unexpected `{next}` (U+{:04X})", u32::from(next));
            return (self.flaw(&value[end..end + next.len_utf8()], message))
                .with_help("use plain ASCII spaces, quotes and punctuation");
        }
        // The span is the last token that was read, and may be only the space before the culprit.
        let token = value[start.min(end)..end].trim_start();
        let culprit = if token.is_empty() { first_word(token, &value[end..]) } else { token };
        let mut message = match error.code {
            Error::ExceededRecursionLimit => "brackets are nested too deeply".into(),
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
                "expected a name, without quotes".into()
            }
            other => other.to_string(),
        };
        if let Some(initial) = message.get_mut(..1) {
            initial.make_ascii_lowercase();
        }
        self.flaw(culprit, message)
    }
}

/// The word that `text` begins with, or `otherwise`.
fn first_word<'a>(otherwise: &'a str, text: &'a str) -> &'a str {
    text.split(char::is_whitespace).next().filter(|word| !word.is_empty()).unwrap_or(otherwise)
}

/// The byte at a line and column that RON reports.
fn offset(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    let line = &text[line_start..];
    line_start + line.char_indices().nth(position.col - 1).map_or(line.len(), |(byte, _)| byte)
}

fn spelling(value: &RawValue) -> &str {
    value.trim().get_ron()
}

/// One `key: value`, both as slices of the text.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

struct Record<'a>(Vec<Field<'a>>);

impl<'a> Deserialize<'a> for Record<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Level", &[], Record(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Record<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values in round brackets")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            self.0.push(Field { key, value: spelling(value) });
        }
        Ok(self)
    }
}
