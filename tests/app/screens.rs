//! Title, pause and result.

use bevy::{input::ButtonState, prelude::*};
use blastfall::{
    app::screen::{Pause, Screen},
    rules::Phase,
};

use crate::{
    common::{CENTRE_SHOT, level, swap},
    harness::Headless,
};

#[test]
fn the_title_starts_a_game() {
    let mut app = Headless::at_title(60);
    ["free-play", "classic", "start"].iter().for_each(|name| app.press_button(name));
    app.settle();
    assert_eq!((app.state(), app.game().rules().kinds), (Some(Phase::Idle), 8));
}

#[test]
fn pause_stops_a_cascade_and_takes_no_moves() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    app.enter(swap("1,3:2,3"));
    app.run_until(|app| app.state() == Some(Phase::Falling));
    app.tap_key(KeyCode::Escape);
    app.enter(swap("5,4:5,5"));
    app.frames(100);
    assert_eq!((app.state(), app.state()), (Some(Pause::Paused), Some(Phase::Falling)));
    assert!(app.is_asleep());
    app.press_button("resume");
    app.settle();
    assert_eq!((app.state(), app.game().tally().moves), (Some(Phase::Idle), 1));
}

#[test]
fn a_new_board_can_be_dealt_in_the_middle_of_a_cascade() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    app.enter(swap("1,3:2,3"));
    app.run_until(|app| app.state() == Some(Phase::Exploding));
    app.tap_key(KeyCode::Escape);
    app.press_button("new-board");
    app.settle();
    assert_eq!((app.state(), app.game().tally().score), (Some(Pause::Running), 0));
}

#[test]
fn the_result_says_how_the_game_ended_and_offers_another() {
    let mut app = Headless::at_title(60);
    for (goal, verdict) in
        [("", "Game complete"), ("Score(10)", "You win"), ("Score(999999)", "Out of moves")]
    {
        app.start(level(&format!("(moves: 1, goals: [{goal}], {CENTRE_SHOT})")), 0);
        app.play(swap("1,3:2,3"));
        app.run_until(|app| app.state() == Some(Screen::Result));
        app.frames(2);
        assert!(app.shows(verdict));
        app.press_button("play-again");
        app.settle();
        assert_eq!((app.state(), app.game().moves_left()), (Some(Phase::Idle), Some(1)));
    }
}

#[test]
fn the_game_sleeps_only_when_nothing_moves() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    app.run_until(Headless::is_asleep);
    app.enter(swap("1,3:2,3"));
    app.run_until(Headless::is_asleep);
    assert_eq!((app.state(), app.game().tally().moves), (Some(Phase::Idle), 1));
    let tweens = app.world().query::<&bevy_tweening::TweenAnim>().iter(app.app.world()).count();
    assert_eq!(tweens, 0);
}

#[test]
fn a_button_does_nothing_once_its_page_has_gone() {
    let mut app = Headless::playing(level("()"), 0, 60);
    app.press_button("menu");
    app.move_mouse(app.rect_of("help").center());
    app.frames(1);
    app.mouse_button(MouseButton::Left, ButtonState::Pressed);
    app.key(KeyCode::Escape, ButtonState::Pressed, None);
    app.frames(1);
    app.mouse_button(MouseButton::Left, ButtonState::Released);
    app.frames(3);
    assert_eq!((app.state(), app.shows("Aiming")), (Some(Pause::Running), false));
}
