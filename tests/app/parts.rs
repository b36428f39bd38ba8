//! Specials, blockers and goals in the window.

use std::{path::Path, time::Duration};

use bevy::prelude::*;
use blastfall::{
    app::{
        play::{Entrance, GridPos, TileState},
        screen::Screen,
        ui::BadLevel,
        view::Preview,
    },
    level::Level,
    rules::{Dice, Loss, Outcome, Phase},
};

use crate::{
    common::{cell, level, random_levels::random_level, swap},
    harness::{Headless, PhaseLog},
    phases::play_through_noise,
};

/// `1,3:2,3` matches `2,1 2,2 2,3`. `{}` stands for the cell at `1,0`, in the blast.
fn shot_at(target: &str, keys: &str) -> Headless {
    let board =
        format!(r#"["BCDEFB", "{target}EFACD", "FAADEF", "CDEFBC", "EFBCDE", "BCDEFB", "BBCBDD"]"#);
    Headless::playing(level(&format!("(board: {board}, {keys})")), 0, 60)
}

#[test]
fn entities_equal_the_board_on_random_levels_with_every_part() {
    let (mut app, mut dice) = (Headless::at_title(20), Dice::new(1));
    for seed in 0..60 {
        app.start(random_level(seed), seed);
        play_through_noise(&mut app, 3, &mut dice);
    }
    let log = &app.world().resource::<PhaseLog>().0;
    assert!(Phase::ALL.iter().all(|phase| log.contains(phase)), "a phase was never reached");
}

#[test]
fn a_special_is_previewed_by_one_click_and_fired_by_the_next() {
    let mut app = shot_at("D*", "");
    app.click(cell("1,0"));
    app.frames(2);
    let preview = app.world().resource::<Preview>().unwrap();
    assert_eq!((preview.cleared.len(), app.game().tally().moves), (12, 0));
    app.click(cell("1,0"));
    app.settle();
    assert_eq!(app.game().tally().moves, 1);
}

#[test]
fn a_losing_shot_is_warned_of_and_the_result_says_why() {
    let mut app = shot_at("!", "moves: 9, goals: [Protect(0)]");
    app.click(cell("1,3"));
    app.move_mouse(app.point_of(cell("2,3")));
    app.frames(3);
    assert!(app.shows("loses the level"));
    app.click(cell("2,3"));
    app.run_until(|app| app.state() == Some(Screen::Result));
    app.frames(2);
    assert!(app.shows("Too many vases broke"));
}

#[test]
fn the_hud_counts_a_goal_down() {
    let mut app = shot_at("3", "rules: (refill: false), goals: [Clear(Crate), Score(5000)]");
    assert!(app.shows("5,000"));
    app.play(swap("1,3:2,3"));
    let left = 5000 - app.game().tally().score;
    assert!(left < 5000 && app.shows(&blastfall::text::grouped(left)));
}

#[test]
fn tiles_grow_under_something_fixed_and_drop_in_elsewhere() {
    let mut app = shot_at("3", "");
    app.enter(swap("1,3:2,3"));
    app.run_until(|app| app.state() == Some(Phase::Spawning));
    let mut tiles = app.world().query::<(&GridPos, &TileState)>();
    let mut state_at =
        |at| *tiles.iter(app.app.world()).find(|(pos, _)| pos.0 == cell(at)).unwrap().1;
    assert_eq!(state_at("2,0"), TileState::Spawning(Entrance::Grow));
    assert_eq!(state_at("2,1"), TileState::Spawning(Entrance::Drop { rows: 3, top: 0 }));
}

#[test]
fn the_clock_stops_in_pause_and_out_of_focus_and_ends_the_game() {
    let mut app = shot_at("D", "seconds: 2, goals: [Score(99999)]");
    let ran_for_a_second = |app: &mut Headless| {
        let before = app.game().tally().clock;
        app.frames(60);
        app.game().tally().clock - before
    };
    assert!(
        ran_for_a_second(&mut app).abs_diff(Duration::from_secs(1)) < Duration::from_millis(20)
    );
    app.tap_key(KeyCode::Escape);
    assert_eq!(ran_for_a_second(&mut app), Duration::ZERO);
    app.set_focus(false);
    app.tap_key(KeyCode::Escape);
    assert_eq!(ran_for_a_second(&mut app), Duration::ZERO);
    app.set_focus(true);
    app.run_until(|app| app.state() == Some(Screen::Result));
    assert_eq!(app.game().outcome(), Some(Outcome::Lost(Loss::OutOfTime)));
}

#[test]
fn a_bad_level_shows_its_message() {
    let mut app = Headless::at_title(60);
    let error = Level::parse("(\n  mvoes: 3)", Path::new("mine.ron")).unwrap_err();
    app.world().insert_resource(BadLevel(error));
    app.world().resource_mut::<NextState<Screen>>().set(Screen::BadLevel);
    app.frames(3);
    assert!(
        app.shows("mine.ron")
            && app.shows("Line 2, column 3")
            && app.shows("did you mean “moves”?")
    );
}
