//! The entities follow the rules, at any frame rate. The harness compares them after every phase.

use std::process::Command;

use blastfall::{
    level::{Level, notation},
    rules::{Cell, Dice, Phase},
};
use serde_json::{Value, json};

use crate::{
    common::{CENTRE_SHOT, level, swap},
    harness::{Headless, PhaseLog},
};

/// Plays legal moves, and clicks and drags at random while they resolve.
pub fn play_through_noise(app: &mut Headless, moves: u32, dice: &mut Dice) {
    let size = app.game().board().size();
    while app.game().tally().moves < moves && app.game().outcome().is_none() {
        let legal = app.game().legal_moves();
        let choice = legal.iter().nth(dice.below(legal.len()) as usize).unwrap();
        app.enter(choice);
        for _ in 0..4 {
            app.frames(1 + dice.below(6));
            let from =
                Cell::new(dice.below(size.rows.into()) as u8, dice.below(size.cols.into()) as u8);
            app.drag(from, Cell::new(from.row, from.col + dice.below(3) as u8));
        }
        app.settle();
    }
}

#[test]
fn entities_equal_the_board_at_any_frame_rate_with_input_mid_cascade() {
    for rate in [15, 60, 240] {
        let (mut app, mut dice) = (Headless::at_title(rate), Dice::new(rate.into()));
        for keys in [
            "",
            "rules: (rows: 8, cols: 8, kinds: 8, blast_radius: 0)",
            "rules: (rows: 16, cols: 13, kinds: 8, blast_radius: 0)",
            "rules: (rows: 9, cols: 9, refill: false, shape: Cluster, min_match: 4)",
            "rules: (rows: 3, cols: 3, kinds: 8)",
        ] {
            app.start(level(&format!("({keys})")), rate.into());
            play_through_noise(&mut app, 4, &mut dice);
        }
        let log = &app.world().resource::<PhaseLog>().0;
        assert!(log.contains(&Phase::Shuffling) && log.len() > 120, "{log:?}");
    }
}

#[test]
fn a_turn_passes_through_each_phase_in_order() {
    use Phase::*;
    let mut app =
        Headless::playing(level(&format!("(rules: (refill: false), {CENTRE_SHOT})")), 0, 60);
    app.world().resource_mut::<PhaseLog>().0.clear();
    app.play(swap("1,3:2,3"));
    let log = &app.world().resource::<PhaseLog>().0;
    assert_eq!(log[..6], [Swapping, Matching, Exploding, Falling, Spawning, CascadeCheck]);
}

#[test]
fn a_swap_and_a_wave_take_no_more_frames_than_promised() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    app.enter(swap("1,3:2,3"));
    let swap_frames = app.run_until(|app| app.state() == Some(Phase::Matching)) - 1;
    let wave_frames = app.run_until(|app| app.state() == Some(Phase::CascadeCheck)) + 1;
    // 150 ms and 450 ms.
    assert!(swap_frames <= 9 && wave_frames <= 27, "{swap_frames} and {wave_frames} frames");
}

#[test]
fn the_window_and_the_lab_play_the_same_game() {
    for name in ["blast", "classic"] {
        let mut app = Headless::playing(Level::open(name).unwrap(), 11, 30);
        let mut lab = Command::new(env!("CARGO_BIN_EXE_blastfall-lab"));
        lab.args(["resolve", name, "--seed", "11", "--json"]);
        while let Some(choice) = app.game().legal_moves().iter().last() {
            app.play(choice);
            lab.args(["--swap", &choice.to_string()]);
        }
        let resolved: Value = serde_json::from_slice(&lab.output().unwrap().stdout).unwrap();
        assert_eq!(app.game().tally().moves, 30);
        assert_eq!(resolved["board"], json!(notation::rows(app.game().board())));
        assert_eq!(resolved["score"], app.game().tally().score);
    }
}
