//! Text on screen, looked up in `assets/locales`.

use std::borrow::Cow;

use bevy::{prelude::*, ui::UiSystems};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Words>().add_systems(PostUpdate, spell_out.before(UiSystems::Prepare));
}

/// What a text node says.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Text)]
pub enum Phrase {
    /// A message of the locale, and its arguments.
    Message { key: Cow<'static, str>, args: Vec<(&'static str, Argument)> },
    /// Numbers, and text that a user wrote.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number that may choose between plural forms.
    Count(u64),
    Text(String),
}

impl Phrase {
    pub fn key(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Message { key: key.into(), args: Vec::new() }
    }

    pub fn number(number: impl Into<u64>) -> Self {
        Self::Verbatim(crate::text::grouped(number))
    }

    pub fn count(self, name: &'static str, count: impl Into<u64>) -> Self {
        self.with(name, Argument::Count(count.into()))
    }

    pub fn text(self, name: &'static str, text: impl Into<String>) -> Self {
        self.with(name, Argument::Text(text.into()))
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

#[derive(Resource)]
struct Words(FluentBundle<FluentResource>);

impl Default for Words {
    fn default() -> Self {
        let source = include_str!("../../../assets/locales/en.ftl");
        let mut bundle =
            FluentBundle::new_concurrent(vec!["en".parse().expect("a valid language")]);
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(source.into()).expect("valid Fluent"));
        Self(bundle)
    }
}

impl Words {
    fn spell(&self, phrase: &Phrase) -> String {
        let (key, args) = match phrase {
            Phrase::Verbatim(text) => return text.clone(),
            Phrase::Message { key, args } => (key, args),
        };
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => FluentValue::from(text.clone()),
        };
        let args: FluentArgs =
            args.iter().map(|(name, argument)| (*name, value(argument))).collect();
        match self.0.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into(),
            None => key.to_string(),
        }
    }
}

fn spell_out(words: Res<Words>, mut texts: Query<(Ref<Phrase>, &mut Text)>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || words.is_changed() {
            text.0 = words.spell(&phrase);
        }
    }
}
