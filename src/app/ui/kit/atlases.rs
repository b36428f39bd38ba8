//! Frees the glyphs of text sizes that have gone out of use.
//!
//! Bevy keeps megabytes for each size for ever, and every size of window brings new sizes of text.

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
};

/// Enough for every style at one scale, so that changing screens frees none.
const MOST_KEPT: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, free_unused);
}

fn free_unused(
    mut sizes: ResMut<FontAtlasSet>,
    texts: Query<&TextLayoutInfo>,
    mut seen: Local<usize>,
) {
    if sizes.len() > MOST_KEPT.max(*seen) {
        let glyphs = texts.iter().flat_map(|text| &text.glyphs);
        let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
        sizes.retain(|_, atlases| atlases.iter().any(|atlas| used.contains(&atlas.texture.id())));
    }
    *seen = sizes.len();
}
