//! The three bots, and the figures that their games add up to.

#[path = "common/mod.rs"]
#[expect(dead_code, reason = "each test binary uses a part of it")]
mod common;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use blastfall::{
    level::Level,
    rules::{Dice, Game, Kind, Limits, Move, Setup, Silent},
    search::{Bot, Options, Rate, Stats, best_move, hint, missed_chance, play_games},
};

use crate::common::{level, random_levels::random_level};

fn settled(setup: &Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, seed);
    game.settle(&mut Silent);
    game
}

fn playtest(setup: &Setup, bot: Bot, games: u64) -> Stats {
    play_games(setup, bot, &Options::default(), 0..games)
}

/// The first few positions of a game of random moves.
fn positions(setup: &Setup, seed: u64) -> impl Iterator<Item = Game> {
    let next = |game: &Game| {
        let mut game = game.clone();
        game.play(best_move(&game, Bot::Random, game.tally().score)?).unwrap();
        game.settle(&mut Silent);
        Some(game)
    };
    std::iter::successors(Some(settled(setup, seed)), next).take(3)
}

/// The moves that `bot` picks under so many seeds, and how often.
fn picks(game: &Game, bot: Bot, seeds: u64) -> BTreeMap<Move, u32> {
    let mut picks = BTreeMap::new();
    for seed in 0..seeds {
        *picks.entry(best_move(game, bot, seed).unwrap()).or_default() += 1;
    }
    picks
}

#[test]
fn no_bot_and_no_advice_sees_the_chance_to_come() {
    // Without refills the planner asks the solver, which would foresee where this creeper grows.
    let creeper = r#"board: ["?????", "?????", "??%??", "?????", "?????"]"#;
    let overgrown = level(&format!("(rules: (kinds: 4, refill: false), {creeper})"));
    let levels = (0..40).map(random_level).chain(std::iter::repeat_n(overgrown, 40));
    for (seed, level) in (0..).zip(levels) {
        for game in positions(&level.setup, seed) {
            let mut other = game.clone();
            other.reseed(Dice::new(!seed));
            let choices = |game| {
                let moves = Bot::ALL.map(|bot| best_move(game, bot, seed));
                (moves, hint(game), moves[0].and_then(|played| missed_chance(game, played)))
            };
            assert_eq!(choices(&game), choices(&other), "{level}");
        }
    }
}

#[test]
fn every_bot_plays_a_legal_move_until_the_game_ends() {
    for seed in 100..160 {
        let level = random_level(seed);
        for (game, bot) in positions(&level.setup, seed).zip(Bot::ALL.into_iter().rev()) {
            let is_legal = best_move(&game, bot, seed).map(|choice| game.check(choice).is_ok());
            assert_eq!(is_legal, game.outcome().is_none().then_some(true), "{bot} in {level}");
        }
    }
}

#[test]
fn random_picks_every_legal_move_equally_often() {
    let specials = r#"board: ["?????????", "???-?*?????", "?????????", "?????????", "?????????"]"#;
    let game = settled(&level(&format!("(rules: (kinds: 4), {specials})")).setup, 1);
    let picks = picks(&game, Bot::Random, 1000 * u64::from(game.legal_moves().len()));
    assert_eq!(BTreeSet::from_iter(picks.keys().copied()), game.legal_moves().iter().collect());
    assert!(picks.values().all(|count| (880..1120).contains(count)), "{picks:?}");
}

#[test]
fn greedy_picks_among_just_the_moves_whose_preview_does_most() {
    let ice = r#"board: ["??????", "?~?~?~???", "?~?~?~???", "???~???", "??????", "??????"]"#;
    let setup = level(&format!("({ice}, goals: [Clear(Ice), Collect(A, 99)])")).setup;
    let mut ties = 0;
    for game in (0..20).flat_map(|seed| positions(&setup, seed)) {
        let progress = |choice: Move| {
            let wave = game.preview(choice).unwrap();
            let wanted = game.board().gems_of(Kind::from_letter('A').unwrap());
            let collected = wave.cleared.iter().filter(|&at| wanted.contains(choice.source_of(at)));
            wave.hits.len() + collected.count() as u32
        };
        let most = game.legal_moves().iter().map(progress).max().unwrap();
        let best: BTreeSet<_> =
            game.legal_moves().iter().filter(|&choice| progress(choice) == most).collect();
        assert_eq!(BTreeSet::from_iter(picks(&game, Bot::Greedy, 60).into_keys()), best);
        ties += best.len() - 1;
    }
    assert!(ties > 0);
}

#[test]
fn only_random_breaks_what_it_must_protect() {
    let board = r#"board: ["??????", "??????", "??????", "??????", "??????", "??!???"]"#;
    let setup = level(&format!("({board}, moves: 8, goals: [Protect(0)])")).setup;
    let [random, greedy, planner] = Bot::ALL.map(|bot| playtest(&setup, bot, 10).wins());
    assert!(random < 7 && greedy == 10 && planner == 10, "{random} {greedy} {planner}");
}

/// A small sample of the table in docs/speed.md.
#[test]
fn the_planner_beats_greedy_on_every_goal() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/goals")).unwrap();
    let mut goals = BTreeSet::new();
    for file in files {
        let Level { name, setup, .. } = Level::open(file.unwrap().path()).unwrap();
        let options = Options { curve_to: setup.limits.moves, ..Options::default() };
        let share = |bot, games| play_games(&setup, bot, &options, 0..games).win_rate().share;
        let (greedy, planner) = (share(Bot::Greedy, 200), share(Bot::Planner, 16));
        assert!(planner > greedy, "{name}: {planner} against {greedy}");
        goals.extend(setup.goals.iter().map(|goal| goal.name()));
    }
    assert_eq!(goals.len(), 6, "{goals:?}");
}

/// Other figures would mean wrong rules, or biased refills.
#[test]
fn random_play_clears_as_many_tiles_as_a_plain_simulation_does() {
    for (rules, tiles) in [("rows: 8, cols: 8, blast_radius: 0", 4.75), ("rows: 6, cols: 6", 27.5)]
    {
        let stats =
            playtest(&level(&format!("(rules: ({rules}), moves: 1000)")).setup, Bot::Random, 500);
        let measured = stats.cleared as f64 / stats.turns as f64;
        assert!((measured / tiles - 1.0).abs() < 0.01, "{rules}: {measured}");
    }
}

#[test]
fn each_point_of_the_curve_is_what_that_move_limit_gives() {
    let mut slopes = 0;
    for seed in 0..60 {
        let level = random_level(seed);
        let limited = |moves| Setup {
            limits: Limits { moves: Some(moves), seconds: None },
            ..level.setup.clone()
        };
        let bot = [Bot::Random, Bot::Greedy][seed as usize % 2];
        let curve = playtest(&limited(3), bot, 8).curve();
        for point in &curve {
            let wins = playtest(&limited(point.moves), bot, 8).wins();
            assert_eq!(point.wins, wins, "{} moves of {level}", point.moves);
        }
        slopes += usize::from(curve.iter().any(|point| point.wins != curve[0].wins));
    }
    assert!(slopes > 10, "{slopes}");
}

#[test]
fn the_figures_add_up_however_the_games_are_split() {
    for seed in 0..40 {
        let level = random_level(seed);
        let play = |games| play_games(&level.setup, Bot::Random, &Options::default(), games);
        let (whole, mut parts) = (play(0..20), play(7..20));
        parts.merge(&play(0..7));
        assert_eq!(whole, parts, "{level}");
        assert_eq!(whole.outcomes.values().sum::<u64>(), 20, "{level}");
        assert_eq!(whole.cascades.count(), whole.turns, "{level}");
    }
}

#[test]
fn the_heat_map_holds_every_cleared_tile_of_a_long_run() {
    let setup = level("(rules: (blast_radius: 3))").setup;
    let stats = playtest(&setup, Bot::Random, 1000);
    let heat: u64 = setup.board.size().cells().map(|cell| stats.heat.at(cell)).sum();
    assert!(stats.heat.hottest() > u16::MAX.into());
    assert_eq!(heat, stats.cleared);
}

#[test]
fn the_interval_is_wilsons() {
    for (wins, games, low, high) in [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775)] {
        let rate = Rate::of(wins, games);
        assert!((rate.low - low).abs() + (rate.high - high).abs() < 2e-4, "{rate:?}");
    }
}
