//! The fonts in `assets/fonts`. The main one is tried first, and the others fill its gaps.

use std::sync::Arc;

use bevy::{prelude::*, text::FontCx};
use include_dir::{Dir, include_dir};
use parley::fontique::{Blob, Script, ScriptExt};

static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts");
const MAIN: &str = "Fredoka-SemiBold.ttf";

/// The contents of every font file.
pub fn font_files() -> impl Iterator<Item = &'static [u8]> {
    let fonts =
        FONTS.files().filter(|file| file.path().extension().is_some_and(|end| end != "txt"));
    fonts.map(|file| file.contents())
}

pub(super) fn plugin(app: &mut App) {
    let main = FONTS.get_file(MAIN).expect("the main font is in assets/fonts").contents();
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts
        .insert(AssetId::default(), Font::from_bytes(main.to_vec()))
        .expect("the default id is always valid");

    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    for file in font_files() {
        for (family, _) in collection.register_fonts(Blob::new(Arc::new(file)), None) {
            for &(script, _) in Script::all_samples() {
                collection.append_fallbacks(script, [family].into_iter());
            }
        }
    }
}
