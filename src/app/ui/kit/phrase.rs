//! What a text node says, in no language yet.

use std::borrow::Cow;

use bevy::prelude::*;

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Text)]
pub enum Phrase {
    /// A message of the locale, and its arguments.
    Message { key: Cow<'static, str>, args: Vec<(&'static str, Argument)> },
    /// English from a built-in level's file, which a locale may replace.
    Translatable { key: String, english: String },
    /// Numbers, and text that a user wrote.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number that may choose between plural forms.
    Count(u64),
    Phrase(Phrase),
}

impl Phrase {
    pub const NONE: Self = Self::Verbatim(String::new());

    pub fn key(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Message { key: key.into(), args: Vec::new() }
    }

    pub fn number(number: impl Into<u64>) -> Self {
        Self::Verbatim(crate::text::grouped(number))
    }

    /// A share, where 1 is the whole.
    pub fn percent(share: impl Into<f64>) -> Self {
        Self::Verbatim(format!("{:.0}%", 100.0 * share.into()))
    }

    pub fn count(self, name: &'static str, count: impl Into<u64>) -> Self {
        self.with(name, Argument::Count(count.into()))
    }

    pub fn text(self, name: &'static str, text: impl Into<String>) -> Self {
        self.phrase(name, Self::Verbatim(text.into()))
    }

    pub fn phrase(self, name: &'static str, phrase: Self) -> Self {
        self.with(name, Argument::Phrase(phrase))
    }

    fn with(mut self, name: &'static str, argument: Argument) -> Self {
        if let Self::Message { args, .. } = &mut self {
            args.push((name, argument));
        }
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::key(key)
    }
}
