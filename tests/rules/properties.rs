//! What holds in every game: above all, that the bitboards equal the array reference.

use blastfall::{
    level::review,
    rules::{Cells, Dice, Event, Game, MAX_WAVES, Phase, Progress, Setup, Silent, Size, aim_bonus},
    with_narrowest_word,
};
use proptest::prelude::*;

use crate::{
    common::random_levels::random_level,
    follower::follow,
    generators::{BOUNDARY_SIDES, all_base_rules, base_rules, open_setup, seeded, sizes},
    support::{any_move, settle, turn, waves},
};

/// Runs `test` on random levels with every part on. A failure shows the level's file.
fn on_random_levels(count: u64, test: impl Fn(&Setup, u64) + std::panic::RefUnwindSafe) {
    for seed in 0..count {
        let level = random_level(seed);
        assert!(std::panic::catch_unwind(|| test(&level.setup, seed)).is_ok(), "{level}");
    }
}

fn assert_every_word_plays_the_same_game(setup: &Setup, seed: u64) {
    with_narrowest_word!(setup.board.size(), W => {
        let (mut wide, mut narrow) = (Game::new(setup, seed), Game::new(&setup.convert::<W>(), seed));
        let mut dice = Dice::new(seed);
        for _ in 0..8 {
            wide.settle(&mut Vec::new());
            narrow.settle(&mut Silent);
            assert_eq!(wide.convert::<W>(), narrow);
            let Some(choice) = any_move(&wide, &mut dice) else { break };
            wide.play(choice).unwrap();
            narrow.play(choice).unwrap();
        }
    });
}

fn follow_in_narrowest(setup: &Setup, seed: u64, turns: u32) {
    with_narrowest_word!(setup.board.size(), W => follow(&setup.convert::<W>(), seed, turns));
}

#[test]
fn every_setting_equals_the_reference_on_both_sides_of_each_word_boundary() {
    for (n, rules) in all_base_rules().into_iter().enumerate() {
        for (turn, &side) in BOUNDARY_SIDES.iter().enumerate() {
            let other = BOUNDARY_SIDES[n % (turn + 1)];
            let [rows, cols] = if n % 5 < 2 { [side, other] } else { [other, side] };
            follow_in_narrowest(&open_setup(Size { rows, cols }, rules), n as u64, 2);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_games_equal_the_reference(size in sizes(), rules in base_rules(), seed: u64) {
        follow_in_narrowest(&open_setup(size, rules), seed, 8);
    }

    #[test]
    fn every_word_plays_the_same_game(size in sizes(), rules in base_rules(), seed: u64) {
        assert_every_word_plays_the_same_game(&open_setup(size, rules), seed);
    }
}

#[test]
fn levels_with_every_part_equal_the_reference() {
    on_random_levels(400, |setup, seed| follow_in_narrowest(setup, seed, 8));
}

#[test]
fn every_word_plays_the_same_game_with_every_part() {
    on_random_levels(200, assert_every_word_plays_the_same_game);
}

#[test]
fn every_turn_ends_and_no_tile_is_lost_or_doubled() {
    // Six phases a wave at most, and a few to end the turn.
    const MOST_STEPS: u32 = 6 * MAX_WAVES + 6;
    on_random_levels(300, |setup, seed| {
        let (mut game, mut dice) = (Game::new(setup, seed), Dice::new(seed));
        let (mut tiles, mut steps) = (game.board().tiles().len(), 0);
        while game.phase() != Phase::Ended && game.tally().moves < 12 {
            if let Some(choice) = any_move(&game, &mut dice) {
                game.play(choice).unwrap();
                steps = 0;
            }
            let mut events = Vec::new();
            game.step(&mut events);
            steps += 1;
            assert!(steps <= MOST_STEPS);
            match events.first() {
                Some(Event::Exploded(wave)) => tiles -= wave.cleared.len() + wave.delivered.len(),
                Some(Event::Spawned(cells)) => tiles += cells.len(),
                Some(Event::Crept(_)) => tiles -= 1,
                _ => {}
            }
            let board = game.board();
            let room = board.grid().cells() - board.blockers().filling();
            assert_eq!((board.tiles() & room).len(), tiles);
            assert_eq!(board.gems().len() + board.relics().len() + board.fragile().len(), tiles);
            assert!(
                (board.specials().cells() | board.blockers().holding()) - board.gems()
                    == Cells::NONE
            );
        }
    });
}

#[test]
fn the_preview_is_the_first_wave_whatever_the_refills() {
    on_random_levels(300, |setup, seed| {
        let (mut game, mut dice) = (Game::new(setup, seed), Dice::new(seed));
        settle(&mut game);
        for _ in 0..8 {
            let Some(choice) = any_move(&game, &mut dice) else { break };
            let preview = game.preview(choice).unwrap();
            let bonus = aim_bonus(game.marks(&preview, Some(choice)));
            game.reseed(Dice::new(dice.bits()));
            let events = turn(&mut game, choice);
            assert_eq!(waves(&events)[0], preview);
            assert_eq!(events.contains(&Event::WellAimed(bonus)), bonus > 0);
        }
    });
}

#[test]
fn review_calls_no_goal_impossible_that_random_play_meets() {
    on_random_levels(300, |setup, seed| {
        let (mut game, mut dice) = (Game::new(setup, seed), Dice::new(seed));
        settle(&mut game);
        while let Some(choice) = any_move(&game, &mut dice).filter(|_| game.tally().moves < 20) {
            turn(&mut game, choice);
        }
        for index in review(setup).iter().filter_map(|finding| finding.goal) {
            assert_ne!(game.progress(setup.goals[index]), Progress::Met);
        }
    });
}
