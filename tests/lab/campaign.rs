//! `campaign`, on small campaigns whose figures are known.

use std::{collections::HashSet, fs};

use serde_json::{Value, json};

use crate::support::Lab;

/// `w` is a level that any move wins, and `l` is one that no move does.
fn lab() -> Lab {
    let lab = Lab::with_level("(moves: 0)");
    lab.write("w", r#"(name: "<Won>", moves: 1, goals: [Score(1)], stars: (two: 5, three: 9))"#);
    lab.write("l", "(moves: 1, rules: (kinds: 8, blast_radius: 0), goals: [Score(100000)])");
    lab
}

fn rate(levels: &str) -> Value {
    lab().json(&format!("campaign {levels} --games 2"))
}

/// Whether the one target with these words holds.
fn holds(report: &Value, words: &str) -> bool {
    let targets = report["targets"].as_array().unwrap().iter();
    let found: Vec<_> = targets.filter(|t| t["target"].as_str().unwrap().contains(words)).collect();
    assert_eq!(found.len(), 1, "{words}");
    found[0]["holds"].as_bool().unwrap()
}

#[test]
fn chapters_average_ten_levels_each() {
    let report = rate("w w w w l w w w w w  w l l l");
    let chapter = |number, first, last, percent| {
        let wins = json!({"random": percent, "greedy": percent, "planner": percent});
        json!({"number": number, "first_level": first, "last_level": last, "win_percent": wins})
    };
    assert_eq!(report["chapters"], json!([chapter(1, 1, 10, 90.0), chapter(2, 11, 14, 25.0)]));
}

#[test]
fn each_target_can_hold_and_can_be_missed() {
    let falling = rate("w w w w l w w w w w  l w l");
    let flat = rate("w w w w w w w w w w  w");
    let cliff = rate("w w w l l w w w w w  w w l");
    assert!(holds(&falling, "first chapter") && !holds(&flat, "first chapter"));
    assert!(holds(&falling, "last chapter") && !holds(&flat, "last chapter"));
    assert!(holds(&falling, "falls with each") && !holds(&flat, "falls with each"));
    assert!(holds(&falling, "easier level") && !holds(&cliff, "easier level"));
    assert!(holds(&flat, "planner wins") && !holds(&falling, "planner wins"));
    assert!(holds(&falling, "median level") && !holds(&cliff, "median level"));

    let aimed = lab().json("campaign w w w w w w w w w w campaign/13 --games 12");
    assert!(holds(&aimed, "trails greedy") && !holds(&flat, "trails greedy"));
}

#[test]
fn its_figures_are_those_of_a_playtest() {
    let lab = lab();
    let level = &lab.json("campaign campaign/13 --games 10 --seed 5")["levels"][0];
    let playtest = |bot| lab.json(&format!("playtest campaign/13 --games 10 --seed 5 --bot {bot}"));
    let [random, greedy, planner] = ["random", "greedy", "planner"].map(playtest);
    for playtest in [&random, &greedy, &planner] {
        let percent = &level["win_percent"][playtest["bot"].as_str().unwrap()];
        assert_eq!(percent.as_f64(), playtest["wins"].as_f64().map(|wins| 10.0 * wins));
    }
    let rounded = |score: &Value| score.as_u64().unwrap() / 100 * 100;
    let [two, three] =
        [&greedy["winning_score"]["p50"], &planner["winning_score"]["p75"]].map(rounded);
    assert_eq!(level["suggested_stars"], json!({"two": two, "three": three.max(two + 100)}));
}

#[test]
fn it_prints_the_table_and_draws_a_point_for_each_level_and_bot() {
    let lab = lab();
    let run = lab.run("campaign w l --games 2 --svg curve.svg");
    assert_eq!(run.status, 0, "{}", run.err);
    for words in ["<Won>", "100.0%", "5 / 9", "MISSED  planner wins", "least 0.0%, on level 2"] {
        assert!(run.out.contains(words), "{words}: {}", run.out);
    }
    let picture = fs::read_to_string(lab.0.path().join("curve.svg")).unwrap();
    assert_eq!(picture.matches("<circle").count(), 6);
    assert!(!picture.contains("Won>"));

    // All three lines end at 0%, where their names must not cover each other.
    let names = picture.lines().filter(|line| line.contains(r#"dy="4" font-weight="bold""#));
    let heights: HashSet<_> = names.map(|line| line.split('"').nth(3)).collect();
    assert_eq!(heights.len(), 3);
}

#[test]
fn a_picture_that_cannot_be_written_does_not_lose_the_table() {
    let run = lab().run("campaign w --games 2 --svg missing/curve.svg");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("cannot write `missing/curve.svg`") && run.out.contains("<Won>"));
}

#[test]
fn bad_levels_and_usage_are_refused_before_any_game() {
    lab().assert_fails("campaign w level.ron --games 1000000000", 1, "level.ron");
    lab().assert_fails("campaign --games 0", 2, "--games");
}

#[test]
fn wide_characters_keep_the_columns_in_line() {
    let lab = Lab::with_level(r#"(name: "宝石", moves: 7)"#);
    lab.write("plain.ron", r#"(name: "Gems", moves: 7)"#);
    let table = lab.run("campaign level.ron plain.ron --games 1").out;
    let after = |name| table.split_once(name).unwrap().1.lines().next().unwrap();
    assert_eq!(after("宝石"), after("Gems"));
}
