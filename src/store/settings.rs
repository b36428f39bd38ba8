//! What the player has chosen.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::FreePlay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: f32,
    pub sound: f32,
    /// How many times faster than usual the board moves.
    pub speed: f32,
    pub text_size: f32,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Whether a move is suggested, unasked, after a wait.
    pub idle_hints: bool,
    /// A language tag, or `None` for the system's language.
    pub language: Option<String>,
    pub fullscreen: bool,
    pub window: Option<WindowSize>,
    /// The name of the key for each action that has been rebound, by the action's name.
    pub keys: BTreeMap<String, String>,
    /// The choices last made for free play.
    pub free_play: FreePlay,
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 0.5,
            sound: 0.8,
            speed: 1.0,
            text_size: 1.0,
            reduced_motion: false,
            high_contrast: false,
            idle_hints: false,
            language: None,
            fullscreen: false,
            window: None,
            keys: BTreeMap::new(),
            free_play: FreePlay::default(),
        }
    }
}

impl Settings {
    pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
    pub const SPEEDS: RangeInclusive<f32> = 0.5..=3.0;
    pub const TEXT_SIZES: RangeInclusive<f32> = 0.8..=1.4;

    /// The settings with every number in its range.
    pub(super) fn clamped(self) -> Self {
        let usual = Self::default();
        let fit = |value: f32, range: RangeInclusive<f32>, usual| {
            if value.is_nan() { usual } else { value.clamp(*range.start(), *range.end()) }
        };
        Self {
            music: fit(self.music, Self::VOLUMES, usual.music),
            sound: fit(self.sound, Self::VOLUMES, usual.sound),
            speed: fit(self.speed, Self::SPEEDS, usual.speed),
            text_size: fit(self.text_size, Self::TEXT_SIZES, usual.text_size),
            ..self
        }
    }
}
