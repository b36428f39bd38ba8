//! What surrounds the data in every file: a version, and a checksum unless people may edit it.

use ron::{Options, extensions::Extensions, ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::history::chained;

/// The version of saves and replays. Raise it when older releases would misread a file.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seal {
    Checksum,
    Editable,
}

pub(super) enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    check: Option<u32>,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub(super) fn ron() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(super) fn to_ron(value: &impl Serialize) -> String {
    // The same bytes on every platform.
    let layout = PrettyConfig::new().new_line("\n").depth_limit(3);
    ron().to_string_pretty(value, layout).expect("the store's types all have a form in RON")
}

/// The version that a file states, whatever else is in it.
pub(super) fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    ron().from_str(text).ok().map(|Versioned { version }| version)
}

pub(super) fn wrap(data: &impl Serialize, seal: Seal) -> String {
    let data = to_ron(data);
    let check = match seal {
        Seal::Checksum => format!(" check: {},", chained(0, &data)),
        Seal::Editable => String::new(),
    };
    format!("(version: {VERSION},{check} data: {data})\n")
}

pub(super) fn unwrap<T: DeserializeOwned>(text: &str, seal: Seal) -> Result<T, Unreadable> {
    if version_of(text).ok_or(Unreadable::Damaged)? > VERSION {
        return Err(Unreadable::Newer);
    }
    let Envelope { check, data } = ron().from_str(text).map_err(|_| Unreadable::Damaged)?;
    if seal == Seal::Checksum && check != Some(chained(0, data.get_ron())) {
        return Err(Unreadable::Damaged);
    }
    ron().from_str(data.get_ron()).map_err(|_| Unreadable::Damaged)
}
