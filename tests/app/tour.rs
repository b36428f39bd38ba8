//! A walk through every screen and dialog, from the title and back to it.

use blastfall::{app::screen::Screen, search::hint};

use crate::harness::{Device, Headless};

/// Buttons by name. At `(finish)` the game is played to its result.
pub const TOUR: &str = "
    help next next next next next back
    settings keys back back
    code cancel
    campaign next previous level-1 menu help back leave back
    puzzles puzzle-1 (finish) watch menu leave back
    free-play start menu leave back
    daily menu leave
    workshop from-built-in back new-level tab-rules tab-goals add-goal back tab-extras tab-paint
    name cancel try-it menu leave back back";

/// Takes the tour with `device` alone, and lets `look` see each stop.
pub fn take_tour(app: &mut Headless, device: Device, mut look: impl FnMut(&mut Headless, &str)) {
    for stop in TOUR.split_whitespace() {
        if stop == "(finish)" {
            finish_game(app, device);
        } else {
            app.press_with(device, stop);
        }
        look(app, stop);
    }
    assert_eq!(app.state(), Some(Screen::Title));
}

/// Follows the hints until the result shows.
pub fn finish_game(app: &mut Headless, device: Device) {
    app.settle();
    while let Some(choice) = hint(app.game()) {
        let moves = app.game().tally().moves;
        app.play_with(device, choice);
        assert_eq!(app.game().tally().moves, moves + 1, "{device:?} did not play {choice}");
    }
    app.reach(Screen::Result);
}
