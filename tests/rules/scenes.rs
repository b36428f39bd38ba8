//! Boards drawn to show one rule, and played a wave at a time.
//!
//! A drawing is in the level notation, with rows on lines of their own or parted by `/`. An `o` is
//! a bystander: a gem of `C` to `H`, in a pattern that offers no swap. `A` and `B` do the matching.

use blastfall::{
    level::{Plan, notation},
    rules::{Cells, Event, Game, Phase, Wave},
};

use crate::{
    common::swap,
    support::{game, settle},
};

fn rows(drawing: &str) -> Vec<String> {
    let rows = drawing.split(['/', '\n']).map(|row| row.replace(' ', ""));
    rows.filter(|row| !row.is_empty()).collect()
}

fn with_bystanders((row, text): (usize, String)) -> String {
    let mut kinds = "CDEFGH".chars().cycle().skip(2 * row);
    let fill = |symbol| {
        let is_mark = notation::MARKS.iter().any(|&(mark, _)| mark == symbol);
        let kind = if is_mark { None } else { kinds.next() };
        kind.filter(|_| symbol == 'o').unwrap_or(symbol)
    };
    text.chars().map(fill).collect()
}

/// An unsettled game with these `rules` and other `keys`. It has no refills unless they say so.
pub fn scene_with(rules: &str, keys: &str, drawing: &str) -> Game {
    let board: Vec<String> = rows(drawing).into_iter().enumerate().map(with_bystanders).collect();
    let refill = if rules.contains("refill") { "" } else { "refill: false," };
    game(&format!("rules: (kinds: 8, {refill} {rules}), board: {board:?}, {keys}"))
}

/// An unsettled game with that blast radius, specials on, and no refills.
pub fn scene(radius: u8, drawing: &str) -> Game {
    scene_with(&format!("specials: true, blast_radius: {radius}"), "", drawing)
}

/// Plays up to the end of the next explosion, before anything falls.
#[track_caller]
pub fn next_wave(game: &mut Game) -> Wave {
    loop {
        assert!(!game.phase().is_settled(), "no wave came");
        let mut events = Vec::new();
        game.step(&mut events);
        if let Some(Event::Exploded(wave)) = events.first() {
            return *wave;
        }
    }
}

/// Plays `choice` up to the end of its first explosion.
#[track_caller]
pub fn shoot(game: &mut Game, choice: &str) -> Wave {
    settle(game);
    game.play(swap(choice)).unwrap();
    next_wave(game)
}

/// Lets the tiles fall, after an explosion.
pub fn fall(game: &mut Game) {
    assert_eq!(game.phase(), Phase::Falling);
    game.step(&mut Vec::new());
}

#[track_caller]
pub fn assert_board(game: &Game, drawing: &str) {
    let actual = notation::compact_rows(&Plan::of(game.board(), Cells::NONE)).join("\n");
    let actual = actual.replace(['C', 'D', 'E', 'F', 'G', 'H'], "o");
    let expected = rows(drawing).join("\n");
    assert!(actual == expected, "the board is\n{actual}\nand not\n{expected}");
}

/// Asserts what the first explosion of `choice` leaves of `before`.
#[track_caller]
pub fn assert_shot(radius: u8, before: &str, choice: &str, after: &str) -> Wave {
    let mut game = scene(radius, before);
    let wave = shoot(&mut game, choice);
    assert_board(&game, after);
    wave
}

/// Asserts what is left of `before` by a match that no move made, as in a cascade.
#[track_caller]
pub fn assert_unaimed(radius: u8, before: &str, after: &str) -> Wave {
    let mut game = scene(radius, before);
    let wave = next_wave(&mut game);
    assert_board(&game, after);
    wave
}
