//! Long play and many visits leave nothing behind.

use bevy::{
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
};

use crate::{
    common::level,
    harness::{Device, Headless, PhaseLog},
    tour::take_tour,
};

#[derive(Debug, PartialEq)]
struct Census {
    entities: u32,
    images: usize,
}

/// Plays so many turns and takes so many tours, and counts what is left at the title.
fn census_after(app: &mut Headless, turns: u32, tours: u32) -> Census {
    app.start(level("(rules: (rows: 8, cols: 8, kinds: 7, specials: true))"), 1);
    for _ in 0..turns {
        app.play(app.game().legal_moves().nth(0).unwrap());
    }
    ["menu", "leave", "back"].iter().for_each(|name| app.press_button(name));
    (0..tours).for_each(|_| take_tour(app, Device::Mouse, |_, _| {}));
    app.run_until(Headless::is_asleep);
    // A resize empties the cache of pictures, so that only those still held are counted.
    app.resize(960, 720, 1.0);
    app.world().resource_mut::<PhaseLog>().0 = Vec::new();
    Census {
        entities: app.world().entities().count_spawned(),
        images: app.resource::<Assets<Image>>().len(),
    }
}

#[test]
fn entities_and_images_stay_flat() {
    let mut app = Headless::at_title(10);
    census_after(&mut app, 60, 2);
    assert_eq!(census_after(&mut app, 60, 1), census_after(&mut app, 60, 3));
}

#[test]
fn dragging_the_window_larger_keeps_only_the_glyphs_in_use() {
    let mut app = Headless::playing(level("(moves: 9)"), 1, 10);
    for height in (480..1500).step_by(30) {
        app.resize(height * 4 / 3, height, 1.0);
        app.frames(2);
        assert!(app.resource::<FontAtlasSet>().len() <= 12, "at {height}");
        let world = app.app.world();
        let mut texts = world.try_query::<&TextLayoutInfo>().unwrap();
        let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
        let images = app.resource::<Assets<Image>>();
        assert!(
            glyphs.len() > 20
                && glyphs.iter().all(|glyph| images.contains(glyph.atlas_info.texture))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes, and weighs the whole process"]
fn ten_thousand_turns_and_two_hundred_tours_stay_flat() {
    let mut app = Headless::at_title(10);
    let megabytes = || crate::desktop::resident_megabytes(std::process::id());
    let (first, weight) = (census_after(&mut app, 1000, 20), megabytes());
    let last = census_after(&mut app, 10_000, 200);
    println!("{first:?} and {weight} MB, then {last:?} and {} MB", megabytes());
    assert!(first == last && megabytes() < weight * 1.1);
}
