//! Every picture in the game, and its SVG.

use std::borrow::Cow;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use resvg::{tiny_skia, usvg};

use super::drawn;
use crate::rules::{Blocker, Cells, Kind};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// A picture that can be painted at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Gem(Kind),
    /// A blocker that needs so many more hits.
    Blocker(Blocker, u8),
    /// The scenery of a campaign chapter, from 1.
    Backdrop(u8),
    /// The path through the stops of the campaign's map.
    Trail,
    /// A file in `assets/art`, named without its extension.
    File(&'static str),
    /// The face of a panel or a button, drawn to fit.
    Plate(Plate),
    Frame(FramePart),
    /// A light square of a board's floor.
    Square,
}

/// A part of the rim round a board's cells. Lengths are in pixels, from the grid's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FramePart {
    pub cells: Cells,
    pub cell_side: u32,
    pub thickness: u32,
    pub view: IRect,
}

/// What a drawn picture depends on, besides its size.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Finish {
    /// The physical pixels in one unit of the interface.
    pub unit: f32,
    pub is_high_contrast: bool,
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
    /// The chosen one of several buttons.
    Chosen,
}

impl Picture {
    pub const DEALT: Self = Self::File("parts/dealt");
    pub const GLOW: Self = Self::File("fx/glow");
    pub const COMET: Self = Self::File("fx/comet");
    pub const PUFF: Self = Self::File("fx/puff");
    pub const RING: Self = Self::File("fx/ring");
    pub const FIRE: Self = Self::File("fx/fire");
    pub const FLARE: Self = Self::File("fx/flare");
    pub const SHARD: Self = Self::File("fx/shard");
    pub const SPARK: Self = Self::File("fx/spark");

    /// The picture painted on so many pixels, of which there must be some.
    pub fn rgba(self, pixels: UVec2, finish: Finish) -> Vec<u8> {
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("the size is not zero");
        // A drawn picture has no valid SVG when its window is squeezed to nothing.
        if let Ok(tree) = usvg::Tree::from_str(&self.svg(pixels, finish), &default(), &default()) {
            let scale = pixels.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
            resvg::render(
                &tree,
                tiny_skia::Transform::from_scale(scale.x, scale.y),
                &mut canvas.as_mut(),
            );
        }
        canvas.take_demultiplied()
    }

    fn svg(self, pixels: UVec2, finish: Finish) -> Cow<'static, str> {
        let file = |name: &str| {
            let svg = ART.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8());
            svg.unwrap_or_else(|| panic!("assets/art/{name}.svg should exist")).into()
        };
        match self {
            Self::Gem(kind) => file(&format!("gems/{}", kind.letter().to_ascii_lowercase())),
            Self::Blocker(blocker, hits) => {
                file(&format!("parts/{}-{hits}", blocker.traits().name))
            }
            Self::Backdrop(chapter) => file(&format!("backdrops/{chapter}")),
            Self::Trail => drawn::trail().into(),
            Self::File(name) => file(name),
            Self::Plate(plate) => {
                drawn::plate(plate, pixels.as_vec2() / finish.unit, finish.is_high_contrast).into()
            }
            Self::Square => drawn::square(finish.is_high_contrast).into(),
            Self::Frame(part) => drawn::frame(part).into(),
        }
    }
}
