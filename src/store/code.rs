//! A built-in game as a few characters that can be read out or typed.
//!
//! The bytes are a tag for the mode, the day if it has one, the seed from its lowest byte, and a
//! checksum.

use std::{fmt, str::FromStr, sync::LazyLock};

use data_encoding::{DecodeKind, Encoding, Specification};

use super::{CAMPAIGN_LEVELS, Day, FreePlay, Mode, PUZZLES};

/// Shorter codes are padded to this many bytes before the checksum, so that most look alike.
const LEAST_BYTES: usize = 5;
const GROUP: usize = 4;
const DAILY_TAG: u8 = 192;
/// No code that bears it is accepted.
const NO_TAG: u8 = 0;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford.symbols.push_str(GameCode::ALPHABET);
    crockford.translate.from.push_str("OIL");
    crockford.translate.to.push_str("011");
    crockford.encoding().expect("the alphabet has 32 symbols")
});

/// All that someone else needs to play the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameCode {
    pub mode: Mode,
    pub seed: u64,
}

impl GameCode {
    /// Crockford's base 32.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{0:?} is in no game code")]
    BadCharacter(char),
    #[error("the code has too few or too many characters")]
    WrongLength,
    #[error("the code has a mistyped character")]
    Mistyped,
    #[error("the code names a game that this version does not have")]
    UnknownGame,
}

/// The gaps leave room for more levels, without changing any code.
fn tag(mode: Mode) -> u8 {
    match mode {
        Mode::Campaign(number @ 1..=CAMPAIGN_LEVELS) => number,
        Mode::Puzzle(number @ 1..=PUZZLES) => 80 + number,
        Mode::FreshPuzzle { par: par @ ..16 } => 160 + par,
        Mode::Free(FreePlay { base, specials, length }) => {
            176 + base as u8 * 8 + u8::from(specials) * 4 + length as u8
        }
        Mode::Daily(_) => DAILY_TAG,
        _ => NO_TAG,
    }
}

fn mode_tagged(wanted: u8) -> Option<Mode> {
    let fresh = (0..16).map(|par| Mode::FreshPuzzle { par });
    let mut modes = Mode::numbered().chain(fresh).chain(FreePlay::all().map(Mode::Free));
    modes.find(|&mode| tag(mode) == wanted)
}

/// A seed is written as its difference from this, so that a day's own seed takes no room.
fn usual_seed(mode: Mode) -> u64 {
    if let Mode::Daily(day) = mode { day.seed() } else { 0 }
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    (crc32fast::hash(bytes) as u16).to_le_bytes()
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = vec![tag(self.mode)];
        if let Mode::Daily(day) = self.mode {
            bytes.extend(day.0.to_le_bytes());
        }
        bytes.extend((self.seed ^ usual_seed(self.mode)).to_le_bytes());
        while bytes.len() > LEAST_BYTES && bytes.pop_if(|byte| *byte == 0).is_some() {}
        bytes.extend(checksum(&bytes));
        let symbols: Vec<char> = BASE32.encode(&bytes).chars().collect();
        let groups: Vec<String> = symbols.chunks(GROUP).map(String::from_iter).collect();
        f.pad(&groups.join("-"))
    }
}

impl FromStr for GameCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let bytes = decode(text)?;
        let (body, check) = bytes.split_last_chunk().ok_or(CodeError::WrongLength)?;
        let (mode, seed) = match body {
            _ if body.len() < LEAST_BYTES => return Err(CodeError::WrongLength),
            _ if *check != checksum(body) => return Err(CodeError::Mistyped),
            [DAILY_TAG, low, high, seed @ ..] => {
                (Mode::Daily(Day(u16::from_le_bytes([*low, *high]))), seed)
            }
            _ => (mode_tagged(body[0]).ok_or(CodeError::UnknownGame)?, &body[1..]),
        };
        let mut whole = [0; 8];
        whole.get_mut(..seed.len()).ok_or(CodeError::WrongLength)?.copy_from_slice(seed);
        Ok(Self { mode, seed: u64::from_le_bytes(whole) ^ usual_seed(mode) })
    }
}

fn decode(text: &str) -> Result<Vec<u8>, CodeError> {
    // Chat programs and word processors turn hyphens into other dashes.
    let is_spacing = |c: &char| c.is_whitespace() || matches!(c, '-' | '‐'..='―' | '−');
    let symbols: String = text.chars().filter(|c| !is_spacing(c)).collect();
    if let Some(stranger) = symbols.chars().find(|c| !c.is_ascii_alphanumeric()) {
        return Err(CodeError::BadCharacter(stranger));
    }
    BASE32.decode(symbols.to_ascii_uppercase().as_bytes()).map_err(|error| match error.kind {
        DecodeKind::Symbol => CodeError::BadCharacter(symbols.as_bytes()[error.position].into()),
        DecodeKind::Trailing => CodeError::Mistyped,
        DecodeKind::Length | DecodeKind::Padding => CodeError::WrongLength,
    })
}
