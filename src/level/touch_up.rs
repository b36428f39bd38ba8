//! Looking at and changing a level file's text, where writing it afresh would lose its comments.

use std::path::Path;

use ron::value::RawValue;

use super::{Level, document::Document};

/// `text` with that as its `name`, unless it is not RON with keys and values.
pub fn with_name(text: &str, name: &str) -> Option<String> {
    let record = RawValue::from_ron(text).ok()?.trim().get_ron();
    let (mut document, quoted) = (Document::new(text), ron::to_string(name).ok()?);
    let fields = document.fields(record, super::format::LEVEL_KEYS);
    let mut text = String::from(text);
    match fields.iter().find(|field| field.key == "name") {
        Some(field) => text.replace_range(document.span(field.value), &quoted),
        None if !document.flaws.is_empty() => return None,
        None => {
            let inside = document.span(record).start + record.find('(')? + 1;
            text.insert_str(inside, &format!("\n    name: {quoted},"));
        }
    }
    Some(text)
}

/// Whether `text` has a comment. In a broken level, anything that looks like one counts.
pub fn has_comments(text: &str) -> bool {
    let openings = |text: &str| text.matches("//").count() + text.matches("/*").count();
    let in_strings =
        |level: Level| openings(&level.name) + level.tip.as_deref().map_or(0, openings);
    openings(text) > Level::parse(text, Path::new("")).map_or(0, in_strings)
}
