//! The bitboards against the array reference, phase by phase.

use std::collections::BTreeSet;

use blastfall::{
    rules::{Dice, Event, Game, MAX_WAVES, Outcome, Phase, Setup, Silent, Size, Tile, Word},
    with_narrowest_word,
};
use proptest::prelude::*;

use crate::{
    generators::{BOUNDARY_SIDES, all_base_rules, base_rules, open_setup, seeded, sizes},
    reference::Reference,
    support::any_move,
};

/// Plays random moves, with the reference following each step from its own copy of the board.
fn follow<W: Word>(setup: &Setup<W>, seed: u64, turns: u32) {
    let (rules, mut dice) = (setup.rules, Dice::new(!seed));
    let mut game = Game::new(setup, seed);
    let mut model = Reference::of(game.board(), rules);
    let mut score = 0;
    while game.tally().moves < turns || !game.phase().is_settled() {
        let (phase, mut events) = (game.phase(), Vec::new());
        if phase.is_settled() {
            let legal = model.legal_moves();
            assert_eq!(game.legal_moves().iter().collect::<BTreeSet<_>>(), legal);
            assert_eq!(legal.is_empty(), game.outcome() == Some(Outcome::Stuck));
            let Some(choice) = any_move(&game, &mut dice) else { break };
            game.play(choice).unwrap();
            model.exchange(choice.cells()[0], choice.cells()[1]);
            continue;
        }
        game.step(&mut events);
        match events.first() {
            Some(Event::Matched(cells)) => {
                assert_eq!(cells.iter().collect::<BTreeSet<_>>(), model.matched())
            }
            Some(Event::Exploded(wave)) => {
                let (matched, cleared) = (model.matched().len() as u64, model.explode());
                assert_eq!(wave.cleared.iter().collect::<BTreeSet<_>>(), cleared);
                score += (20 * matched + 10 * cleared.len() as u64) * u64::from(game.waves());
            }
            Some(Event::Fell(fall)) => {
                model.fall().iter().for_each(|&[start, end]| assert_eq!(fall.landing(start), end));
            }
            Some(Event::Spawned(cells)) => {
                assert!(rules.refill);
                for cell in game.board().size().cells() {
                    assert_eq!(cells.contains(cell), model.tile(cell).is_none());
                    let Some(Tile::Gem(kind, None)) = game.board().tile(cell) else {
                        panic!("a gap at {cell}")
                    };
                    assert!(kind.index() < rules.kinds.into());
                    model.set(cell, model.tile(cell).or(Some(Tile::Gem(kind, None))));
                }
            }
            Some(Event::Shuffled(_)) => {
                assert!(game.waves() == MAX_WAVES || model.legal_moves().is_empty());
                model = Reference::of(game.board(), rules);
                assert!(model.matched().is_empty());
            }
            _ => {}
        }
        if phase == Phase::CascadeCheck && game.waves() < MAX_WAVES {
            assert_eq!(game.phase() == Phase::Matching, !model.matched().is_empty());
        }
        assert_eq!(Reference::of(game.board(), rules), model, "after {phase:?}");
    }
    assert_eq!(game.tally().score, score);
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
        let setup = open_setup(size, rules);
        with_narrowest_word!(size, W => {
            let (mut wide, mut narrow) = (Game::new(&setup, seed), Game::new(&setup.convert::<W>(), seed));
            let mut dice = Dice::new(seed);
            for _ in 0..8 {
                wide.settle(&mut Vec::new());
                narrow.settle(&mut Silent);
                prop_assert_eq!(&wide.convert::<W>(), &narrow);
                let Some(choice) = any_move(&wide, &mut dice) else { break };
                wide.play(choice).unwrap();
                narrow.play(choice).unwrap();
            }
        });
    }
}
