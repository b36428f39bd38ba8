//! Every picture in the game, and its SVG.

use std::borrow::Cow;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::drawn;
use crate::rules::{Blocker, Cells, Kind, Size};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture that can be painted at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Gem(Kind),
    /// A blocker that needs so many more hits.
    Blocker(Blocker, u8),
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
    pub const COMET: Self = Self::File("fx/comet");
    pub const PUFF: Self = Self::File("fx/puff");
    pub const RING: Self = Self::File("fx/ring");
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
            Self::Blocker(blocker, hits) => {
                file(&format!("parts/{}-{hits}", blocker.traits().name))
            }
            Self::File(name) => file(name),
            Self::Plate { plate, unit } => {
                drawn::plate(plate, pixels.as_vec2() * 64.0 / unit as f32).into()
            }
            Self::Frame { size, cells, border } => drawn::frame(size, cells, border, pixels).into(),
        }
    }
}
