//! Every picture in the game, and its SVG.

use std::borrow::Cow;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::drawn;
use crate::rules::{Cells, Kind, Size};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture that can be painted at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Gem(Kind),
    /// A file in `assets/art`, named without its extension.
    File(&'static str),
    /// The face of a panel or a button, drawn to fit. `unit` is the interface's, in 64ths of a pixel.
    Plate {
        plate: Plate,
        unit: u32,
    },
    /// A board's cells and their frame, which is `border` pixels thick.
    Frame {
        size: Size,
        cells: Cells,
        border: u32,
    },
}

/// The surfaces that the interface is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plate {
    Panel,
    /// A recess in a panel.
    Well,
    Button,
    /// The button that a player most likely wants.
    MainButton,
}

impl Picture {
    pub const GLOW: Self = Self::File("fx/glow");
    pub const FIRE: Self = Self::File("fx/fire");
    pub const FLARE: Self = Self::File("fx/flare");
    pub const SHARD: Self = Self::File("fx/shard");
    pub const SPARK: Self = Self::File("fx/spark");

    /// The SVG to be painted on so many pixels.
    pub(super) fn svg(self, pixels: UVec2) -> Cow<'static, str> {
        let file = |name: &str| {
            let svg = ART.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
            svg.unwrap_or_else(|| panic!("assets/art/{name}.svg should exist")).into()
        };
        match self {
            Self::Gem(kind) => file(&format!("gems/{}", kind.letter().to_ascii_lowercase())),
            Self::File(name) => file(name),
            Self::Plate { plate, unit } => {
                drawn::plate(plate, pixels.as_vec2() * 64.0 / unit as f32).into()
            }
            Self::Frame { size, cells, border } => drawn::frame(size, cells, border, pixels).into(),
        }
    }
}

/// A gem's main colour, for its shards and its glow.
pub(super) fn colour_of(kind: Kind) -> Color {
    const COLOURS: [u32; 8] =
        [0xff3347, 0xff8514, 0xffe12e, 0x1fd068, 0x36a2ff, 0xb04dff, 0xd8e9fc, 0xff7fc0];
    Color::srgb_u32(COLOURS[kind.index()])
}
