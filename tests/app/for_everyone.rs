//! Every screen with every device, in every language, at every size of text.

use std::{
    collections::BTreeSet,
    fs,
    path::Path,
    sync::{Arc, mpsc},
};

use bevy::{prelude::*, ui::UiSystems};
use blastfall::{
    app::{
        data::Prefs,
        play::{Layout, StartGame},
        screen::Screen,
        ui::{
            kit::{Locales, Phrase, font_files},
            names::{name_of, tip_of},
        },
        view::{Painted, Picture},
        workshop::{Editor, edit_level},
    },
    level::{Level, built_in_names},
    store::{Day, Mode, Run},
};
use parley::fontique::{Blob, Collection};

use crate::{
    common::level,
    harness::{Device, Headless},
    tour::{finish_game, take_tour},
};

#[test]
fn each_device_alone_works_every_screen_and_plays_with_the_preview() {
    for device in Device::ALL {
        take_tour(&mut Headless::at_title(20), device, |app, stop| {
            let has_ring = app.world().query::<&Outline>().iter(app.app.world()).count() == 1;
            let is_stepped = matches!(device, Device::Keyboard | Device::Gamepad);
            assert_eq!(has_ring, is_stepped && app.focused().is_some(), "{device:?} at {stop}");
        });
    }
}

/// What is wrong with the text on screen.
pub fn text_faults(app: &Headless) -> Vec<String> {
    let texts = app.texts();
    let mut faults = Vec::new();
    for (nth, text) in texts.iter().enumerate() {
        let words = &text.words;
        if words.contains('{') {
            faults.push(format!("{words:?} lacks a string"));
        }
        let inner = text.rect.inflate(-1.0);
        if text.frames.iter().any(|frame| frame.union(inner) != *frame) {
            faults.push(format!("{words:?} is clipped"));
        }
        let overlapped =
            texts[..nth].iter().filter(|other| !other.rect.intersect(inner).is_empty());
        faults.extend(overlapped.map(|other| format!("{words:?} overlaps {:?}", other.words)));
    }
    faults
}

#[test]
fn a_page_that_is_too_large_for_the_window_is_found_out() {
    let mut app = Headless::at_title(10);
    app.app.add_systems(
        PostUpdate,
        (|mut scale: ResMut<UiScale>| scale.0 = 2.0).before(UiSystems::Prepare),
    );
    app.frames(2);
    assert!(text_faults(&app).iter().any(|fault| fault.contains("clipped")));
}

/// Runs `visit` in each language and text size, in the smallest window and the usual one.
fn in_every_setting(visit: impl Fn(&mut Headless, &mut dyn FnMut(&mut Headless, &str))) {
    let mut faults = BTreeSet::new();
    for language in Locales::new([]).tags() {
        for (text_size, width, height) in [(1.0, 960, 720), (1.3, 960, 720), (1.3, 640, 480)] {
            let mut app = Headless::at_title(10);
            let mut prefs = app.world().resource_mut::<Prefs>();
            (prefs.language, prefs.text_size) = (Some(language.clone()), text_size);
            app.resize(width, height, 1.0);
            visit(&mut app, &mut |app, stop| {
                let at = |fault| format!("{language}, {text_size}, {width}, {stop}: {fault}");
                faults.extend(text_faults(app).into_iter().map(at));
            });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_text_is_clipped_overlapped_or_missing_on_any_screen() {
    in_every_setting(|app, look| take_tour(app, Device::Mouse, look));
}

#[test]
fn every_built_in_level_fits_its_panel_and_no_text_covers_a_cell() {
    in_every_setting(|app, look| {
        for name in built_in_names() {
            let mode = Mode::of_built_in(&name).unwrap_or(Mode::Custom);
            app.world().trigger(StartGame::playing(Run::new(mode, Level::open(&name).unwrap(), 0)));
            app.frames(2);
            look(app, &name);
            let cells = app.resource::<Layout>().grid().as_rect();
            assert!(app.texts().iter().all(|text| text.rect.intersect(cells).is_empty()), "{name}");
        }
    });
}

#[test]
fn the_most_crowded_level_fits_the_workshop_the_panel_and_the_result() {
    let crowded = level(&format!(
        r#"(name: "{}", tip: "{}", moves: 1, seconds: 6000, board: ["?~ ? ? ? ? 3", "? ? ? ? ? =", "? ? ? ? ? ?&", "? ? ? ? ? ?", "? ? ? ? ? ?", "! ? ? ? ? ?"],
        rules: (specials: true), goals: [Score(9000000), Protect(0), Collect(A, 500), Collect(B, 500), Clear(Ice), Clear(Crate), Clear(Steel), Clear(Chain)])"#,
        "A long name ".repeat(9),
        "A long tip. ".repeat(20),
    ));
    in_every_setting(|app, look| {
        edit_level(app.world(), Editor::new(crowded.clone(), None));
        app.run_until(|app| app.words().iter().any(|words| words == "0%"));
        for stop in ["tab-goals", "tab-extras", "try-it"] {
            app.press_button(stop);
            look(app, stop);
        }
        finish_game(app, Device::Mouse);
        look(app, "result");
    });
}

fn locale_files() -> Vec<String> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales"));
    folder.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn no_language_lacks_a_string() {
    let keys = |file: &String| -> BTreeSet<String> {
        let messages = file.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let keys = messages.filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
        // English for these is in the level files.
        keys.filter(|key| !key.starts_with("name-") && !key.starts_with("tip-")).collect()
    };
    let files = locale_files();
    assert!(files.len() > 1);
    for file in &files {
        let odd: Vec<_> = (&keys(file) ^ &keys(&files[0])).into_iter().collect();
        assert!(odd.is_empty(), "some language lacks {odd:?}");
    }

    let locales = Locales::new([]);
    let week = std::iter::successors("2030-01-07".parse().ok(), |day: &Day| day.previous()).take(7);
    let named = built_in_names().into_iter().filter_map(|name| Mode::of_built_in(&name));
    for mode in named.chain(week.map(Mode::Daily)) {
        let level = mode.level(0).unwrap();
        for phrase in [name_of(mode, &level)].into_iter().chain(tip_of(mode, &level)) {
            let spellings: BTreeSet<_> =
                locales.tags().map(|tag| locales.spell(&phrase, Some(&tag))).collect();
            assert_eq!(spellings.len(), files.len(), "{phrase:?} is not translated");
        }
    }
}

#[test]
fn the_fonts_have_every_glyph_of_every_language() {
    let mut collection = Collection::default();
    let mut charmaps = Vec::new();
    for file in font_files() {
        for (_, fonts) in collection.register_fonts(Blob::new(Arc::new(file)), None) {
            charmaps.extend(fonts.iter().map(|font| font.charmap_index().charmap(file).unwrap()));
        }
    }
    let is_drawn =
        |letter: char| charmaps.iter().any(|font| font.map(letter).is_some_and(|glyph| glyph != 0));
    let text = locale_files().concat();
    let missing: String =
        text.chars().filter(|&letter| !letter.is_control() && !is_drawn(letter)).collect();
    assert_eq!(missing, "");
    assert!(!is_drawn('ᚠ'));
}

#[test]
fn the_language_follows_the_system_unless_one_is_chosen() {
    let spell = |system: &[&str], chosen| {
        Locales::new(system.iter().map(ToString::to_string))
            .spell(&Phrase::key("language-name"), chosen)
    };
    assert_eq!(spell(&["fr-FR", "zh-Hans-CN", "en-US"], None), "简体中文");
    assert_eq!(spell(&["zh-CN"], Some("en")), "English");
    assert_eq!(spell(&["C"], None), "English");
}

#[test]
fn settings_keys_and_the_window_size_are_remembered() {
    let mut app = Headless::at_title(20);
    app.resize(1100, 800, 1.0);
    for name in ["settings", "music-down", "reduced-motion", "keys", "action-back"] {
        app.press_button(name);
    }
    app.tap_key(KeyCode::KeyQ);
    app.tap_key(KeyCode::F11);
    let settings = app.resource::<Prefs>().0.clone();
    assert!(settings.fullscreen && settings.reduced_motion);
    assert_eq!(settings.window.map(|size| size.width), Some(1100));

    let mut app = app.relaunch();
    assert_eq!(app.resource::<Prefs>().0, settings);
    app.press_button("campaign");
    app.tap_key(KeyCode::KeyQ);
    assert_eq!(app.state(), Some(Screen::Title));
}

/// The frames of a long cascade, at 60 a second, in which one of `pictures` is shown anew.
fn frames_showing(pictures: &'static [Picture], reduced_motion: bool) -> Vec<u32> {
    let mut app = Headless::at_title(60);
    app.world().resource_mut::<Prefs>().reduced_motion = reduced_motion;
    app.start(level("(rules: (rows: 8, cols: 8, kinds: 3))"), 3);
    let (sender, shown) = mpsc::channel();
    app.world().add_observer(move |new: On<Insert<Painted>>, painted: Query<&Painted>| {
        sender.send(painted.get(new.entity).unwrap().0).unwrap();
    });
    app.enter(app.game().legal_moves().nth(0).unwrap());
    let shows_one = |_: &u32| {
        app.frames(1);
        shown.try_iter().filter(|picture| pictures.contains(picture)).count() > 0
    };
    (0..240).filter(shows_one).collect()
}

#[test]
fn flashes_come_three_to_the_second_at_most_and_reduced_motion_stops_them() {
    let (bright, flying) =
        (&[Picture::FIRE, Picture::FLARE, Picture::RING], &[Picture::SHARD, Picture::SPARK]);
    let flashes = frames_showing(bright, false);
    assert!(
        flashes.len() > 3 && flashes.windows(2).all(|pair| pair[1] - pair[0] >= 20),
        "{flashes:?}"
    );
    assert!(!frames_showing(flying, false).is_empty());
    assert!(frames_showing(bright, true).is_empty() && frames_showing(flying, true).is_empty());
}

#[test]
fn a_bonus_does_not_cover_the_points_of_its_wave() {
    [0.5, 1.0, 3.0].into_iter().for_each(assert_one_number_at_a_time);
}

fn assert_one_number_at_a_time(speed: f32) {
    let mut app = Headless::at_title(60);
    // Numbers then stay where they began.
    app.world().resource_mut::<Prefs>().reduced_motion = true;
    app.world().resource_mut::<Prefs>().speed = speed;
    let icy =
        r#"(rules: (refill: false), board: ["B~C~A~", "A~A~D~", "E~F~B~"], goals: [Clear(Ice)])"#;
    app.start(level(icy), 0);
    app.enter(app.game().legal_moves().nth(0).unwrap());
    let mut numbers = app.world().query::<(&Text2d, &Visibility)>();
    let mut seen = BTreeSet::new();
    for _ in 0..180 {
        app.frames(1);
        let shown = numbers.iter(app.world()).filter(|(_, shows)| **shows != Visibility::Hidden);
        let shown: Vec<_> = shown.map(|(text, _)| text.0.clone()).collect();
        assert!(shown.len() < 2, "{shown:?}");
        seen.extend(shown);
    }
    assert_eq!(seen.len(), 2, "{seen:?}");
}
