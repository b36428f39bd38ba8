//! The campaign, puzzles, hints, undo, replays and saves, as a player meets them.

use bevy::prelude::*;
use blastfall::{
    app::{
        data::{Prefs, Saves},
        play::{Aim, Counsel, FirstSeed, Role, Session},
        screen::Screen,
    },
    level::Level,
    rules::{Outcome, Phase, Silent},
    search::{Solution, hint, solve},
    store::{Mode, Run},
};

use crate::{
    common::{CENTRE_SHOT, level, swap},
    harness::{Device, Headless},
    tour::finish_game,
};

fn through(buttons: &[&str]) -> Headless {
    let mut app = Headless::at_title(20);
    app.world().insert_resource(FirstSeed(Some(5)));
    buttons.iter().for_each(|name| app.press_button(name));
    app.settle();
    app
}

fn run(app: &Headless) -> &Run {
    app.resource::<Session>().run()
}

fn play_any(app: &mut Headless) {
    app.play(app.game().legal_moves().nth(0).unwrap());
}

#[test]
fn a_fresh_profile_wins_the_first_level_and_unlocks_the_second() {
    let mut app = through(&["campaign", "level-2"]);
    assert_eq!(app.state(), Some(Screen::Campaign));
    app.press_button("level-1");
    finish_game(&mut app, Device::Mouse);
    assert!(app.shows("You win"));

    let mut app = app.relaunch();
    ["campaign", "level-3", "level-2"].iter().for_each(|name| app.press_button(name));
    assert_eq!((app.state(), run(&app).mode()), (Some(Screen::Playing), Mode::Campaign(2)));
}

#[test]
fn a_win_with_undo_unlocks_the_next_level_and_sets_no_record() {
    let mut app = through(&["campaign", "level-1"]);
    let dealt = app.game().clone();
    play_any(&mut app);
    app.press_button("undo");
    app.settle();
    assert_eq!(*app.game(), dealt);
    finish_game(&mut app, Device::Mouse);
    let progress = app.resource::<Saves>().progress();
    assert!(app.shows("Assisted") && progress.is_unlocked(2));
    assert_eq!(progress.best_score(Mode::Campaign(1)), None);
}

#[test]
fn a_game_cut_off_mid_cascade_resumes_on_the_settled_board_and_can_be_undone() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    let (before, mut after) = (app.game().clone(), app.game().clone());
    after.play(swap("1,3:2,3")).unwrap();
    after.settle(&mut Silent);
    app.enter(swap("1,3:2,3"));
    app.run_until(|app| app.state() == Some(Phase::Exploding));

    let mut app = app.relaunch();
    app.settle();
    assert_eq!(*app.game(), after);
    for (key, game) in [(KeyCode::KeyZ, before), (KeyCode::KeyY, after)] {
        app.tap_key(key);
        app.settle();
        assert_eq!(*app.game(), game);
    }
}

#[test]
fn each_mode_keeps_its_own_game_and_none_is_replaced_unasked() {
    let mut app = through(&["free-play", "start"]);
    play_any(&mut app);
    let free = app.game().clone();
    ["menu", "leave", "back", "daily"].iter().for_each(|name| app.press_button(name));
    app.settle();
    play_any(&mut app);
    for name in ["menu", "leave", "free-play", "classic", "start", "resume-old-game"] {
        app.press_button(name);
    }
    assert_eq!(*app.game(), free);
}

#[test]
fn a_code_typed_at_the_title_deals_the_same_game() {
    let mut app = through(&["free-play", "classic", "with-specials", "start"]);
    let (code, game) = (run(&app).code().unwrap().to_string(), app.game().clone());
    app.press_button("menu");
    assert!(app.shows(&code));

    let mut friend = through(&["code"]);
    friend.type_text(&code.to_lowercase()[1..]);
    friend.tap_key(KeyCode::Enter);
    assert!(friend.shows("The code has"));
    ["cancel", "code"].iter().for_each(|name| friend.press_button(name));
    friend.type_text(&code.to_lowercase());
    friend.tap_key(KeyCode::Enter);
    friend.settle();
    assert_eq!(*friend.game(), game);
}

#[test]
fn a_finished_game_is_watched_stepped_and_saved() {
    let mut app = Headless::playing(level("(moves: 3)"), 1, 20);
    finish_game(&mut app, Device::Mouse);
    let played = run(&app).clone();
    ["save-replay", "watch", "play-or-pause"].iter().for_each(|name| app.press_button(name));
    for (button, moves) in [("redo", 1), ("redo", 2), ("undo", 1)] {
        app.press_button(button);
        app.settle();
        assert_eq!(app.resource::<Session>().role(), Role::Watching { moves });
        assert_eq!(*app.game(), played.game_after(moves));
    }
    app.press_button("play-or-pause");
    app.reach(Screen::Result);
    assert_eq!(app.game(), played.game());

    let file = app.folder.path().join("replays").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(Run::open_replay(file.path()).unwrap().game(), played.game());
}

#[test]
fn a_hint_is_shown_when_asked_for_and_dropped_when_the_board_changes() {
    let mut app = Headless::playing(Level::open("blast").unwrap(), 2, 20);
    assert!(!app.resource::<Prefs>().idle_hints);
    app.press_button("hint");
    app.run_until(|app| app.resource::<Aim>().is_suggested);
    assert_eq!(app.resource::<Aim>().choice, hint(app.game()));
    app.run_until(Headless::is_asleep);

    play_any(&mut app);
    app.key(KeyCode::KeyH, bevy::input::ButtonState::Pressed, None);
    play_any(&mut app);
    app.frames(200);
    assert_eq!(app.resource::<Counsel>().hint, None);
}

#[test]
fn a_puzzle_says_when_it_can_no_longer_be_won() {
    let mut app = through(&["puzzles", "puzzle-12"]);
    let loses = |&choice: &_| {
        let mut game = app.game().clone();
        game.play(choice).unwrap();
        game.settle(&mut Silent);
        matches!(solve(&game, 100_000), Solution::Unsolvable)
    };
    app.play(app.game().legal_moves().iter().find(loses).unwrap());
    app.run_until(|app| app.shows("can no longer be won"));
    app.tap_key(KeyCode::KeyZ);
    finish_game(&mut app, Device::Mouse);
    assert_eq!(app.game().outcome(), Some(Outcome::Won));
    assert!(!run(&app).is_assisted());
}

#[test]
fn another_puzzle_is_generated_and_can_be_won_in_its_par() {
    let mut app = through(&["puzzles", "par-down", "another-puzzle"]);
    app.reach(Screen::Playing);
    finish_game(&mut app, Device::Mouse);
    assert!(app.shows("Solved in 2. Par is 2."));
}

#[test]
fn a_loss_shows_the_turn_with_a_much_better_move() {
    let mut app = Headless::playing(Level::open("campaign/45").unwrap(), 1, 10);
    while app.game().outcome().is_none() {
        play_any(&mut app);
    }
    app.reach(Screen::Result);
    app.run_until(|app| app.shows("had a much better shot"));
    app.frames(1);
    app.press_button("show-me");
    app.settle();
    let played = app.resource::<Session>().upcoming();
    let shown = app.resource::<Aim>().choice;
    assert!(played.is_some() && shown.is_some() && shown != played && app.shows("The planner"));
}
