//! The level editor, live playtests, My levels and live reload.

use std::{fs, path::PathBuf};

use bevy::{input::ButtonState, prelude::*, window::FileDragAndDrop};
use blastfall::{
    app::{
        data::Saves,
        opening::Opening,
        play::Stepping,
        screen::Screen,
        workshop::{Editor, Purpose, Report, Trial, edit_level},
    },
    level::{Content, Level, built_in_names},
    rules::{Cell, Dice, Outcome, Phase},
    search::Bot,
};

use crate::{
    common::{CENTRE_SHOT, cell, level, random_levels::random_level, swap},
    harness::{Device, Headless},
    tour::finish_game,
};

fn editing(level: Level) -> Headless {
    let mut app = Headless::at_title(20);
    edit_level(app.world(), Editor::new(level, None));
    app.reach(Screen::Workshop);
    app
}

fn press_all(app: &mut Headless, names: &str) {
    names.split_whitespace().for_each(|name| app.press_button(name));
}

fn paint(app: &mut Headless, from: &str, to: &str) {
    app.drag(cell(from), cell(to));
    app.frames(2);
}

fn edited(app: &Headless) -> &Level {
    app.resource::<Editor>().level()
}

fn trial(app: &Headless) -> &Trial {
    let world = app.app.world();
    world.try_query::<&Trial>().unwrap().single(world).unwrap()
}

fn greedy_share(report: Option<&Report>) -> Option<f64> {
    Some(report?.stats(Bot::Greedy)?.win_rate().share)
}

fn shelved(app: &Headless) -> Vec<PathBuf> {
    app.resource::<Saves>().shelf().list().into_iter().map(|level| level.path).collect()
}

#[test]
fn every_built_in_level_survives_load_save_and_load() {
    let mut app = Headless::at_title(20);
    for name in built_in_names() {
        let level = Level::open(&name).unwrap();
        edit_level(app.world(), Editor::new(level.clone(), None));
        app.frames(2);
        press_all(&mut app, "save");
        let [file] = &shelved(&app)[..] else { panic!("{name} was not saved") };
        assert_eq!(Level::open(file).unwrap(), level, "{name}");
        fs::remove_file(file).unwrap();
    }
}

#[test]
fn random_edits_and_then_undos_restore_the_level() {
    let mut dice = Dice::new(7);
    for seed in 0..4 {
        let mut app = editing(random_level(seed));
        let mut states = vec![edited(&app).clone()];
        for _ in 0..120 {
            let size = edited(&app).setup.board.size();
            let mut any_cell = || {
                Cell::new(dice.below(size.rows.into()) as u8, dice.below(size.cols.into()) as u8)
            };
            app.drag(any_cell(), any_cell());
            app.frames(2);
            states.push(edited(&app).clone());

            let is_edit = |name: &String| {
                let starts = ["brush-", "tab-", "mirror-", "fill", "refill", "shape", "remove-"];
                starts.iter().any(|start| name.starts_with(start))
                    || name.ends_with("-up")
                    || name.ends_with("-down")
            };
            let names: Vec<_> =
                app.controls().into_iter().map(|(name, _)| name).filter(is_edit).collect();
            app.press_button(&names[dice.below(names.len() as u32) as usize]);
            states.push(edited(&app).clone());
        }
        states.dedup();
        assert!(states.len() > 20);
        for state in states.iter().rev() {
            assert_eq!(edited(&app), state);
            assert_eq!(level(&state.to_string()).setup, state.setup);
            app.tap_key(KeyCode::KeyZ);
        }
        app.tap_key(KeyCode::KeyY);
        assert_eq!(*edited(&app), states[1]);
    }
}

#[test]
fn mirrors_and_fill_paint_in_one_edit() {
    let mut app = editing(level("(rules: (rows: 5, cols: 6))"));
    let holes =
        |app: &Headless| edited(app).plan().cells_where(|spot| spot.content == Content::Hole).len();
    press_all(&mut app, "brush-# mirror-across mirror-down");
    paint(&mut app, "0,0", "0,1");
    assert_eq!(holes(&app), 8);
    press_all(&mut app, "fill");
    paint(&mut app, "2,2", "2,2");
    assert_eq!(holes(&app), 30);
    app.run_until(|app| app.shows("Problem"));
    press_all(&mut app, "undo");
    assert_eq!(holes(&app), 8);
}

#[test]
fn a_stale_playtest_result_is_never_shown() {
    let mut app = editing(level("(moves: 3, goals: [Score(1)])"));
    for round in 0..10 {
        // One level is always won and the next never, so an old figure would stand out.
        let (points, shown, stale) =
            if round % 2 == 0 { (1_000_000, "0%", "100%") } else { (1, "100%", "0%") };
        let next = level(&format!("(moves: 3, goals: [Score({points})])"));
        app.world().resource_mut::<Editor>().edit(|level| *level = next);
        app.run_until(|app| {
            assert!(!app.words().iter().any(|words| words == stale));
            app.words().iter().any(|words| words == shown)
        });
    }
    app.run_until(|app| trial(app).report().is_some_and(|report| report.is_firm));
    app.run_until(Headless::is_asleep);
}

#[test]
fn a_level_is_painted_tuned_saved_and_won() {
    let mut app = Headless::at_title(20);
    press_all(&mut app, "workshop new-level brush-?~");
    paint(&mut app, "3,1", "3,6");
    press_all(&mut app, "tab-goals add-goal add-Clear(Ice)");
    (0..8).for_each(|_| app.press_button("target-up"));
    app.run_until(|app| {
        trial(app)
            .report()
            .and_then(|report| report.stats(Bot::Greedy))
            .is_some_and(|stats| stats.games > 500)
    });
    press_all(&mut app, "tune save");
    app.run_until(|app| trial(app).report().is_some_and(|report| report.is_firm));
    assert!((0.8..0.97).contains(&greedy_share(trial(&app).report()).unwrap()));
    assert_eq!(Level::open(&shelved(&app)[0]).unwrap(), *edited(&app));

    app.world().insert_resource(blastfall::app::play::FirstSeed(Some(1)));
    press_all(&mut app, "back play-0");
    finish_game(&mut app, Device::Mouse);
    assert_eq!(app.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_level_without_refills_shows_its_solution_or_that_it_has_none() {
    editing(Level::open("puzzle/1").unwrap()).run_until(|app| app.shows("Shortest: 2 moves"));
    let hopeless =
        format!("(rules: (refill: false), moves: 1, goals: [ClearBoard], {CENTRE_SHOT})");
    editing(level(&hopeless)).run_until(|app| app.shows("There is no solution"));
}

#[test]
fn the_step_view_holds_each_phase_and_trying_loses_nothing() {
    let mut app = editing(level(&format!("({CENTRE_SHOT})")));
    paint(&mut app, "5,5", "5,5");
    let painted = edited(&app).clone();
    app.tap_key(KeyCode::KeyT);
    app.press_button("step-view");
    app.settle();
    app.enter(swap("1,3:2,3"));
    for phase in [Phase::Swapping, Phase::Matching, Phase::Exploding, Phase::Falling] {
        app.frames(40);
        assert!(app.resource::<Stepping>().is_held && app.shows(&format!("{phase:?}:")));
        assert_eq!(app.state(), Some(phase));
        app.tap_key(KeyCode::Space);
    }
    app.tap_key(KeyCode::KeyT);
    assert_eq!((app.state(), edited(&app)), (Some(Screen::Workshop), &painted));
    assert!(app.resource::<Editor>().can_undo());
}

#[test]
fn work_in_progress_survives_a_kill() {
    let mut app = editing(level("()"));
    paint(&mut app, "0,0", "2,2");
    let painted = edited(&app).setup.clone();
    let mut app = app.relaunch();
    press_all(&mut app, "workshop continue-draft");
    assert_eq!(edited(&app).setup, painted);
}

#[test]
fn levels_are_imported_copied_renamed_deleted_and_brought_back() {
    let mut app = Headless::at_title(20);
    let path_buf = app.folder.path().join("dropped.ron");
    fs::write(&path_buf, "// Mine.\n(name: \"Dropped\")").unwrap();
    app.world()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    app.reach(Screen::MyLevels);
    press_all(&mut app, "duplicate-0 rename-1");
    app.type_text("con: ../关卡?");
    press_all(&mut app, "ok");
    assert!(app.shows("con: ../关卡?") && app.shows("Dropped"));
    press_all(&mut app, "delete-0");
    assert_eq!(shelved(&app).len(), 1);
    press_all(&mut app, "restore");
    assert!(
        shelved(&app)
            .iter()
            .map(|file| fs::read_to_string(file).unwrap().contains("// Mine."))
            .eq([true; 2])
    );
}

#[test]
fn a_file_reloads_keeps_its_last_good_board_and_loses_no_comment_unasked() {
    let mut app = Headless::at_title(20);
    let file = app.folder.path().join("live.ron");
    fs::write(&file, "(moves: 5)").unwrap();
    Opening::of_level(&file, Purpose::Edit).show(app.world());
    app.reach(Screen::Workshop);

    let commented = "// A note.\n(moves: 6)";
    fs::write(&file, commented).unwrap();
    app.run_until(|app| edited(app).setup.limits.moves == Some(6));
    fs::write(&file, "(mvoes: 7)").unwrap();
    app.run_until(|app| app.shows("mvoes"));
    assert_eq!(edited(&app).setup.limits.moves, Some(6));
    fs::write(&file, commented).unwrap();
    app.run_until(|app| !app.shows("mvoes"));

    paint(&mut app, "0,0", "0,0");
    press_all(&mut app, "save");
    assert!(app.shows("has comments"));
    press_all(&mut app, "keep-both");
    assert_eq!((fs::read_to_string(&file).unwrap(), shelved(&app).len()), (commented.into(), 1));
}

#[test]
fn a_name_keeps_what_is_typed_with_shift_or_option_and_no_shortcut() {
    use KeyCode::{AltLeft, ControlLeft, KeyE, KeyK, ShiftLeft, Space};

    let mut app = Headless::at_title(20);
    press_all(&mut app, "workshop new-level name");
    app.type_text("Le");
    for (modifier, key, text) in
        [(ShiftLeft, Space, " "), (AltLeft, KeyE, "é"), (ControlLeft, KeyK, "k")]
    {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            app.key(modifier, state, None);
            app.key(key, state, Some(text));
            app.frames(1);
        }
    }
    app.type_text("té");
    press_all(&mut app, "ok");
    assert_eq!(app.resource::<Editor>().level().name, "Le été");
}
