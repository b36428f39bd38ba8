//! Reshuffles on boards with parts.

use blastfall::{
    level::Spot,
    rules::{Dice, Event, Game, Kind, Outcome, Phase, Shuffle},
};

use crate::{scenes::scene_with, support::settle};

#[test]
fn a_reshuffle_among_blockers_moves_only_the_loose_gems() {
    let board = "o  o~ $  o  #  o
                 o& 2  o  o| o  !
                 o  o  =  o_ o  o
                 %  o  o  A*& o~~ o
                 o  o  o  o  o  o";
    for seed in 0..20 {
        let mut game = scene_with("refill: true", "moves: 5", board);
        game.reseed(Dice::new(seed));
        let before = game.clone();
        assert_eq!(settle(&mut game), [Event::Shuffled(Shuffle::DeadBoard)]);
        assert_eq!((game.phase(), game.moves_left()), (Phase::Idle, Some(5)));

        let (old, new) = (before.board(), game.board());
        let loose = old.gems() & old.loose_tiles();
        for cell in old.size().cells().filter(|&cell| !loose.contains(cell)) {
            assert_eq!(Spot::on(new, cell), Spot::on(old, cell));
        }
        let counts = |game: &Game| -> Vec<u32> {
            Kind::first(8).map(|kind| game.board().gems_of(kind).len()).collect()
        };
        assert_eq!((new.blockers(), counts(&game)), (old.blockers(), counts(&before)));
        assert!(new.matched(game.rules()).is_empty());
    }
}

#[test]
fn a_board_whose_blockers_leave_no_room_for_a_match_is_stuck_as_it_stands() {
    for board in ["o o 3 / o = o / 1 o o", "o& o& o& / o& o o& / o& o& o&"] {
        let mut game = scene_with("refill: true", "", board);
        let before = *game.board();
        assert_eq!(settle(&mut game), []);
        assert_eq!((game.outcome(), *game.board()), (Some(Outcome::Stuck), before));
    }
}
