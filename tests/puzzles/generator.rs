//! Generated puzzles are what was asked for, and the same for ever.

use std::cell::Cell;

use blastfall::{
    level::{Level, notation},
    rules::{Blocker, Size},
    search::{PUZZLE_PARS, Parts, PuzzleRequest, another_puzzle, generate, generate_in_parallel},
};

use crate::{
    common::level,
    support::{assert_hints_are_shortest, assert_is_puzzle},
};

fn request(rows: u8, cols: u8, kinds: u8, par: u32) -> PuzzleRequest {
    PuzzleRequest { effort: 1_000_000, ..PuzzleRequest::new(Size { rows, cols }, kinds, par) }
}

#[test]
fn a_puzzle_has_the_size_kinds_and_par_asked_for() {
    for (rows, cols, kinds, par) in [(3, 3, 3, 1), (4, 5, 4, 2), (3, 12, 5, 4), (7, 7, 6, 5)] {
        let puzzle = generate(&request(rows, cols, kinds, par), 1).unwrap();
        assert_eq!(puzzle.setup.board.size(), Size { rows, cols });
        assert_eq!((puzzle.setup.rules.kinds, puzzle.par), (kinds, Some(par)));
        assert_is_puzzle(&puzzle);
        assert_eq!(level(&puzzle.to_string()), puzzle);
    }
}

#[test]
fn it_places_the_parts_asked_for() {
    let parts = Parts { walls: 4, crates: 2, specials: 1 };
    let puzzle = generate(&PuzzleRequest { parts, ..request(6, 6, 5, 4) }, 1).unwrap();
    let board = &puzzle.setup.board;
    assert_eq!(notation::compact_rows(&puzzle.plan()).concat().matches(['_', '|']).count(), 4);
    assert_eq!(board.blockers().of(Blocker::Crate).len(), 2);
    assert_eq!(board.specials().cells().len(), 1);
    assert_is_puzzle(&puzzle);
}

#[test]
fn judging_boards_ahead_changes_neither_the_puzzle_nor_the_effort() {
    let request = PuzzleRequest {
        parts: Parts { crates: 2, ..Parts::default() },
        effort: 200_000,
        ..request(6, 6, 5, 4)
    };
    let made = |seed, boards_at_once| {
        let spent = Cell::new(0);
        let watch = |effort| spent.set(spent.get() + effort);
        (generate_in_parallel(&request, seed, boards_at_once, &watch).unwrap(), spent.get())
    };
    for seed in 0..4 {
        assert_eq!(made(seed, 1), made(seed, 3));
    }
}

#[test]
fn it_keeps_what_a_sketch_spells_out() {
    let sketch = level(r##"(board: ["#???#", "?????", "??C??", "A???B"])"##).setup;
    let puzzle = generate(&PuzzleRequest { sketch: sketch.clone(), ..request(3, 3, 3, 3) }, 1);
    let board = puzzle.unwrap().setup.board;
    assert_eq!(board.grid(), sketch.board.grid());
    assert!(sketch.board.gems().iter().all(|cell| board.tile(cell) == sketch.board.tile(cell)));
}

#[test]
fn an_impossible_request_gives_none() {
    assert_eq!(generate(&request(3, 3, 3, 4), 1), None);
    assert_eq!(generate(&request(16, 16, 6, 2), 1), None);
    for parts in
        [Parts { walls: 13, crates: 0, specials: 0 }, Parts { walls: 0, crates: 5, specials: 5 }]
    {
        assert_eq!(generate(&PuzzleRequest { parts, ..request(3, 3, 3, 1) }, 1), None);
    }
    let matched = level(r#"(board: ["AAA", "???", "???"])"#).setup;
    assert_eq!(generate(&PuzzleRequest { sketch: matched, ..request(3, 3, 3, 1) }, 1), None);
}

#[test]
fn a_board_with_too_many_positions_is_given_up_early() {
    let (request, spent) = (request(16, 16, 6, 20), Cell::new(0));
    let watch = |effort| spent.set(spent.get() + effort);
    assert_eq!(generate_in_parallel(&request, 1, 1, &watch), None);
    assert!(spent.get() < request.effort / 4, "{spent:?}");
}

fn picture(puzzle: &Level) -> String {
    notation::compact_rows(&puzzle.plan()).join("/")
}

/// Game codes name these puzzles by par and seed, so a change here breaks the codes in the wild.
#[test]
fn another_puzzle_is_the_same_for_a_seed_in_every_release() {
    let mut pictures = String::new();
    for par in PUZZLE_PARS {
        for seed in [0, 1, 2, u64::MAX] {
            let puzzle = another_puzzle(par, seed);
            assert_eq!(puzzle.par, Some(par));
            assert_is_puzzle(&puzzle);
            assert_hints_are_shortest(&puzzle);
            pictures += &format!("{par} {seed} {}\n", picture(&puzzle));
        }
    }
    assert!(pictures == include_str!("another_puzzle.txt"), "they are now:\n{pictures}");
}

#[test]
fn another_puzzle_takes_the_nearest_par_that_it_can_make() {
    assert_eq!(another_puzzle(0, 5), another_puzzle(2, 5));
}
