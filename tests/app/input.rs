//! Clicks, drags and the preview.

use bevy::{input::ButtonState, prelude::*};
use blastfall::{
    app::{
        play::{Aim, Refused},
        view::Preview,
    },
    rules::Phase,
};

use crate::{
    common::{CENTRE_SHOT, cell, level, swap},
    harness::{Headless, PhaseLog},
};

fn centre_shot() -> Headless {
    Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60)
}

fn moves_after_settling(app: &mut Headless) -> u32 {
    app.settle();
    app.game().tally().moves
}

fn was_refused(app: &mut Headless) -> bool {
    app.world().resource_mut::<Messages<Refused>>().drain().count() > 0
}

#[test]
fn two_clicks_swap_even_within_one_frame() {
    let mut app = centre_shot();
    app.click(cell("1,3"));
    app.click(cell("2,3"));
    assert_eq!(moves_after_settling(&mut app), 1);
}

#[test]
fn a_click_far_from_the_selection_moves_the_selection() {
    let mut app = centre_shot();
    app.click(cell("5,0"));
    app.click(cell("1,3"));
    assert_eq!(moves_after_settling(&mut app), 0);
    assert_eq!(app.world().resource::<Aim>().picked, Some(cell("1,3")));
}

#[test]
fn a_short_flick_swaps() {
    let mut app = centre_shot();
    let (from, to) = (app.point_of(cell("1,3")), app.point_of(cell("2,3")));
    app.move_mouse(from);
    app.mouse_button(MouseButton::Left, ButtonState::Pressed);
    app.move_mouse(from.lerp(to, 0.45));
    app.mouse_button(MouseButton::Left, ButtonState::Released);
    assert_eq!(moves_after_settling(&mut app), 1);
}

#[test]
fn a_drop_on_a_cell_that_is_no_neighbour_is_refused_visibly() {
    let mut app = centre_shot();
    for target in ["3,3", "2,4", "1,9"] {
        app.drag(cell("1,3"), cell(target));
        app.frames(1);
        assert!(was_refused(&mut app));
        assert_eq!(moves_after_settling(&mut app), 0);
    }
}

#[test]
fn a_swap_with_no_match_slides_back() {
    let mut app = centre_shot();
    app.play(swap("0,0:0,1"));
    assert!(app.world().resource::<PhaseLog>().0.ends_with(&[
        Phase::Idle,
        Phase::Swapping,
        Phase::Idle
    ]));
    assert_eq!(app.game().tally().moves, 0);
}

#[test]
fn pointing_at_a_swap_previews_it_and_playing_clears_the_preview() {
    let mut app = centre_shot();
    let expected = app.game().preview(swap("1,3:2,3"));
    app.click(cell("1,3"));
    for (target, wave) in [("2,3", expected), ("0,3", None), ("2,3", expected)] {
        app.move_mouse(app.point_of(cell(target)));
        app.frames(1);
        assert_eq!(**app.world().resource::<Preview>(), wave);
    }
    app.frames(1);
    assert!(app.shows("Clears 15 tiles"));
    app.click(cell("2,3"));
    app.frames(1);
    assert_eq!(**app.world().resource::<Preview>(), None);
}

#[test]
fn a_moving_tile_cannot_be_grabbed() {
    let mut app = centre_shot();
    app.enter(swap("1,3:2,3"));
    app.frames(3);
    app.click(cell("1,3"));
    app.frames(1);
    assert_eq!((app.state(), app.world().resource::<Aim>().picked), (Some(Phase::Swapping), None));
}

/// `4,2:4,3` clears the left of the bottom row. `4,6:5,6` is legal before it and after.
const TWO_SHOTS: &str = r#"(rules: (refill: false, blast_radius: 0), board: [
    "........", "........", "........", "B.......", "AACAEDFE", "CDBEFFDC"])"#;

#[test]
fn a_swap_entered_mid_cascade_is_played_when_the_board_settles() {
    let mut app = Headless::playing(level(TWO_SHOTS), 0, 60);
    app.enter(swap("4,2:4,3"));
    app.run_until(|app| app.state() == Some(Phase::Exploding));
    app.enter(swap("4,6:5,6"));
    assert_eq!(moves_after_settling(&mut app), 2);
}

#[test]
fn a_held_swap_whose_tiles_part_is_dropped_visibly() {
    let mut app = Headless::playing(level(TWO_SHOTS), 0, 60);
    app.enter(swap("4,2:4,3"));
    app.run_until(|app| app.state() == Some(Phase::Swapping));
    app.enter(swap("3,0:4,0"));
    app.run_until(|app| app.state() == Some(Phase::Idle));
    assert!(was_refused(&mut app));
    assert_eq!(moves_after_settling(&mut app), 1);
}
