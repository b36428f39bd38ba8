//! Deals, refills and reshuffles.

use blastfall::{
    level::Level,
    rules::{Dice, Event, Game, Kind, Outcome, Phase, Shape, Shuffle, Silent, Size},
};

use crate::{
    common::level,
    generators::{all_base_rules, open_setup},
    support::{any_move, drawn, game, settle, waves},
};

const DEAD_BOARD: &str = r#"board: ["ABCD", "CDAB", "ABCD", "CDAB"]"#;

#[test]
fn a_dealt_board_has_no_match_and_a_legal_swap() {
    let sizes =
        [[3, 3], [3, 5], [6, 6], [9, 9], [16, 3], [16, 16]].map(|[rows, cols]| Size { rows, cols });
    for rules in
        all_base_rules().into_iter().filter(|rules| rules.blast_radius == 0 && rules.refill)
    {
        let fits = |size: &Size| {
            rules.shape == Shape::Cluster || size.rows.max(size.cols) >= rules.min_match
        };
        for size in sizes.into_iter().filter(fits) {
            for seed in 0..10 {
                let mut game = Game::new(&open_setup(size, rules), seed);
                assert_eq!(
                    (settle(&mut game), game.phase()),
                    (vec![], Phase::Idle),
                    "{size} {rules:?}"
                );
                assert!(game.board().vacant().is_empty());
            }
        }
    }
}

#[test]
fn dealt_cells_add_no_match_to_a_written_one() {
    let setup = level(r#"(rules: (kinds: 3), board: ["AAA??", "?????", "??B??"])"#).setup;
    for seed in 0..100 {
        let mut game = Game::new(&setup, seed);
        assert_eq!(waves(&settle(&mut game))[0].matched.len(), 3);
    }
}

#[test]
fn refills_are_uniform() {
    for kinds in 3..=8 {
        let rows = ["AAAAAAAAA"; 9];
        let setup =
            level(&format!("(rules: (kinds: {kinds}), board: {rows:?})")).setup.convert::<u128>();
        let mut counts = vec![0.0; kinds.into()];
        for seed in 0..1000 {
            let mut game = Game::new(&setup, seed);
            (0..5).for_each(|_| game.step(&mut Silent));
            for kind in Kind::first(kinds) {
                counts[kind.index()] += f64::from(game.board().gems_of(kind).len());
            }
        }
        let expected = 81_000.0 / f64::from(kinds);
        let chi_square: f64 =
            counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        // One fair sample in a thousand passes this, at seven degrees of freedom.
        assert!(chi_square < 24.3, "{kinds} kinds: {counts:?}");
    }
}

#[test]
fn a_dead_board_is_rearranged_for_free() {
    let mut game = game(&format!("moves: 3, {DEAD_BOARD}"));
    assert_eq!(settle(&mut game), [Event::Shuffled(Shuffle::DeadBoard)]);
    assert_eq!((game.phase(), game.moves_left()), (Phase::Idle, Some(3)));
    assert!(Kind::first(4).all(|kind| game.board().gems_of(kind).len() == 4));
}

#[test]
fn a_dead_board_never_ends_a_game_with_time_left() {
    // So small a board with eight kinds goes dead every few turns.
    let (mut game, mut dice) =
        (game("rules: (rows: 4, cols: 4, kinds: 8), seconds: 90"), Dice::new(1));
    let mut events = settle(&mut game);
    for _ in 0..300 {
        game.play(any_move(&game, &mut dice).expect("the game goes on")).unwrap();
        events.extend(settle(&mut game));
    }
    let reshuffles = events.iter().filter(|&event| *event == Event::Shuffled(Shuffle::DeadBoard));
    assert!(reshuffles.count() > 30);
}

#[test]
fn gems_that_can_never_match_are_dealt_afresh() {
    let mut game = game(r#"rules: (kinds: 8), board: ["ABC", "DEF", "GHA"]"#);
    assert_eq!(settle(&mut game), [Event::Shuffled(Shuffle::DeadBoard)]);
    assert!(!game.legal_moves().is_empty());
}

#[test]
fn a_board_that_no_reshuffle_can_help_is_stuck() {
    let no_refill = format!("rules: (refill: false), {DEAD_BOARD}");
    let no_room = format!("rules: (min_match: 5), {DEAD_BOARD}");
    for keys in [no_refill, no_room] {
        let mut game = game(&keys);
        assert_eq!((settle(&mut game), game.outcome()), (vec![], Some(Outcome::Stuck)));
        assert_eq!(drawn(&game), "ABCD/CDAB/ABCD/CDAB");
    }
}

/// These must not change: a level, a seed and moves name one game on every platform.
#[test]
fn seeds_give_the_games_they_always_gave() {
    let play = |level: Level| {
        let (mut game, mut dice) = (Game::new(&level.setup, 42), Dice::new(7));
        settle(&mut game);
        while let Some(choice) = any_move(&game, &mut dice) {
            game.play(choice).unwrap();
            settle(&mut game);
        }
        format!("{} {}", game.tally().score, &drawn(&game)[..13])
    };
    assert_eq!(play(Level::open("blast").unwrap()), "33690 EBBEBC/FFAEDE");
    assert_eq!(play(Level::open("classic").unwrap()), "3420 EFGCAGBG/BHAD");
    assert_eq!(
        play(level("(rules: (rows: 9, cols: 11, kinds: 7), moves: 30)")),
        "32250 GGACEFEGBDE/B"
    );
    assert_eq!(
        play(level("(rules: (rows: 16, cols: 12, kinds: 8), moves: 30)")),
        "38350 CEFHCCAFGDHH/"
    );
}
