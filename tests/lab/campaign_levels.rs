//! The campaign's own levels.

use std::{collections::HashSet, ops::Range};

use blastfall::{
    level::{Content, Level, Series},
    rules::{Game, Goal, Silent},
    search::{Bot, Options, best_move, play_games},
};

/// The parts that stand in a player's way, or that a goal is about.
const OBSTACLES: [&str; 8] =
    ["wall", "ice", "crate", "steel", "chain", "creeper", "relic", "fragile"];
/// Greedy wins each level one time in four or more, so it cannot lose all of these by chance.
const TRIES: Range<u64> = 0..100;

fn campaign() -> Vec<Level> {
    let open = |name| Level::open_reviewed(name).unwrap_or_else(|error| panic!("{error}"));
    Series::Campaign.names().into_iter().map(open).collect()
}

#[test]
fn sixty_levels_are_numbered_in_a_row_and_pass_the_check() {
    let expected: Vec<String> = (1..=60).map(|number| format!("campaign/{number}")).collect();
    assert_eq!(Series::Campaign.names(), expected);
    assert_eq!(campaign().len(), 60);
}

#[test]
fn each_level_has_a_name_and_an_outline_of_its_own() {
    let (mut names, mut outlines) = (HashSet::new(), HashSet::new());
    for level in campaign() {
        let plan = level.plan();
        let holes = plan.cells_where(|spot| spot.content == Content::Hole);
        let outline = (plan.size().rows, plan.size().cols, holes);
        assert!(outlines.insert(outline), "{} repeats an outline", level.name);
        assert!(names.insert(level.name.clone()), "{} repeats a name", level.name);
    }
}

#[test]
fn names_and_tips_are_short() {
    for level in campaign() {
        assert!(level.name.chars().count() < 22, "{}", level.name);
        assert!(level.tip.unwrap_or_default().chars().count() < 70, "{}", level.name);
    }
}

#[test]
fn only_two_levels_do_without_the_blast() {
    let is_quiet = |level: &Level| level.setup.rules.blast_radius == 0;
    let quiet: Vec<String> =
        campaign().into_iter().filter(is_quiet).map(|level| level.name).collect();
    assert_eq!(quiet, ["First Light", "Hush"]);
}

#[test]
fn star_thresholds_rise() {
    for level in campaign() {
        let stars = level.stars.unwrap_or_else(|| panic!("{} has no stars", level.name));
        let asked = level.setup.goals.iter().find_map(|goal| match goal {
            Goal::Score(points) => Some(*points),
            _ => None,
        });
        assert!(asked.unwrap_or(0) < stars.two && stars.two < stars.three, "{}", level.name);
    }
}

#[test]
fn each_obstacle_is_met_alone_and_with_a_tip() {
    let levels = campaign();
    for obstacle in OBSTACLES {
        let first = levels.iter().find(|level| level.parts().contains(&obstacle)).expect(obstacle);
        let mut met = first.parts();
        met.retain(|part| OBSTACLES.contains(part));
        assert_eq!(met, [obstacle], "{}", first.name);
        assert!(first.tip.is_some(), "{}", first.name);
    }
}

#[test]
fn the_first_move_shown_in_the_aiming_lesson_blasts_rubies_and_matches_none() {
    let level = Level::open("campaign/3").unwrap();
    let Goal::Collect(ruby, _) = level.setup.goals[0] else { panic!("no gem to aim at") };
    for seed in 0..10 {
        let mut game = Game::new(&level.setup, seed);
        game.settle(&mut Silent);
        let choice = best_move(&game, Bot::Planner, seed).unwrap();
        let wave = game.board().first_wave(game.rules(), choice);
        let rubies = game.board().gems_of(ruby);
        assert_eq!(((wave.cleared & rubies).len(), (wave.matched & rubies).len()), (6, 0));
    }
}

#[test]
fn a_bot_wins_each_level_within_its_limit() {
    for level in campaign() {
        let is_won = |game: u64| {
            play_games(&level.setup, Bot::Greedy, &Options::default(), game..game + 1).wins() == 1
        };
        assert!(TRIES.into_iter().any(is_won), "{}", level.name);
    }
}
