//! The languages in `assets/locales`. Each is one Fluent file, named for its language tag.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, File, include_dir};
use unic_langid::LanguageIdentifier;

use super::phrase::{Argument, Phrase};
use crate::app::{Stage, data::Prefs};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
const ENGLISH: &str = "en";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Locales::new(sys_locale::get_locales()))
        .add_systems(Update, spell_out.in_set(Stage::Finish));
}

#[derive(Resource)]
pub struct Locales {
    all: Vec<Locale>,
    /// The system's languages, best first.
    wanted: Vec<LanguageIdentifier>,
}

struct Locale {
    tag: LanguageIdentifier,
    messages: FluentBundle<FluentResource>,
}

impl Locale {
    fn read(file: &File) -> Option<Self> {
        let tag: LanguageIdentifier = file.path().file_stem()?.to_str()?.parse().ok()?;
        let mut messages = FluentBundle::new_concurrent(vec![tag.clone()]);
        messages.set_use_isolating(false);
        messages
            .add_resource_overriding(FluentResource::try_new(file.contents_utf8()?.into()).ok()?);
        Some(Self { tag, messages })
    }
}

impl Locales {
    pub fn new(system_languages: impl IntoIterator<Item = String>) -> Self {
        let read =
            |file| Locale::read(file).unwrap_or_else(|| panic!("{file:?} should be valid Fluent"));
        let wanted = system_languages.into_iter().filter_map(|tag| tag.parse().ok()).collect();
        Self { all: FILES.files().map(read).collect(), wanted }
    }

    pub fn tags(&self) -> impl Iterator<Item = String> {
        self.all.iter().map(|locale| locale.tag.to_string())
    }

    /// `phrase` in the chosen `language`, or with none chosen, in the system's.
    pub fn spell(&self, phrase: &Phrase, language: Option<&str>) -> String {
        let chosen = language.and_then(|tag| tag.parse().ok());
        let locale = chosen.iter().chain(&self.wanted).find_map(|tag| self.nearest(tag));
        let locales =
            || locale.into_iter().chain(self.all.iter().filter(|locale| locale.tag == ENGLISH));
        let look_up = |key: &str, args: &FluentArgs| {
            locales().find_map(|Locale { messages, .. }| {
                let pattern = messages.get_message(key)?.value()?;
                Some(messages.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
            })
        };
        let value = |argument: &Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Phrase(phrase) => FluentValue::from(self.spell(phrase, language)),
        };
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Translatable { key, english } => {
                look_up(key, &default()).unwrap_or_else(|| english.clone())
            }
            Phrase::Message { key, args } => {
                let args = args.iter().map(|(name, argument)| (*name, value(argument))).collect();
                look_up(key, &args).unwrap_or_else(|| format!("{{{key}}}"))
            }
        }
    }

    fn nearest(&self, tag: &LanguageIdentifier) -> Option<&Locale> {
        let same_language = self.all.iter().filter(|locale| locale.tag.language == tag.language);
        same_language.max_by_key(|locale| locale.tag.region == tag.region)
    }
}

fn spell_out(locales: Res<Locales>, prefs: Res<Prefs>, mut texts: Query<(Ref<Phrase>, &mut Text)>) {
    for (phrase, mut text) in &mut texts {
        if phrase.is_changed() || prefs.is_changed() {
            text.set_if_neq(Text(locales.spell(&phrase, prefs.language.as_deref())));
        }
    }
}
