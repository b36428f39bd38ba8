//! `playtest`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::Lab;

const PLAYTEST: &str = "playtest level.ron --games 200";

fn collecting() -> Lab {
    Lab::with_level(r#"(name: "Reds", moves: 10, goals: [Collect(A, 55)])"#)
}

/// The rows of a CSV table, each by its titles.
fn csv(lab: &Lab, args: &str) -> Vec<HashMap<String, String>> {
    let run = lab.run(args);
    assert_eq!(run.status, 0, "{}", run.err);
    csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn total<'a>(counts: impl IntoIterator<Item = &'a Value>) -> u64 {
    counts.into_iter().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn json_holds_totals_that_agree_with_each_other() {
    let lab = collecting();
    for bot in ["random", "greedy", "planner"] {
        let found = lab.json(&format!("playtest level.ron --bot {bot} --games 20"));
        let count = |key: &str| found[key].as_u64().unwrap();
        assert_eq!((count("games"), &found["bot"]), (20, &json!(bot)));
        assert_eq!(count("wins") + total(found["losses"].as_object().unwrap().values()), 20);
        assert_eq!(found["win_rate"]["share"], count("wins") as f64 / 20.0);
        assert_eq!(found["moves"]["mean"], count("turns") as f64 / 20.0);
        let rows = found["heat"].as_array().unwrap();
        assert_eq!(total(rows.iter().flat_map(|row| row.as_array().unwrap())), count("cleared"));
        let cascades = found["cascades"].as_array().unwrap();
        assert_eq!(total(cascades.iter().map(|alike| &alike["turns"])), count("turns"));
    }
}

#[test]
fn a_seed_gives_the_same_result_at_any_thread_count() {
    let lab = collecting();
    for players in ["random,greedy --games 300", "planner --games 7"] {
        let run = |flags: &str| lab.json(&format!("playtest level.ron --bot {players} {flags}"));
        let alone = run("--seed 5 --threads 1");
        assert_eq!(alone, run("--seed 5 --threads 2"));
        assert_eq!(alone, run("--seed 5 --threads 9"));
    }
    let cleared = |seed| lab.json(&format!("{PLAYTEST} --seed {seed}"))["cleared"].clone();
    assert_ne!(cleared(5), cleared(6));
}

#[test]
fn the_page_shows_the_rate_the_losses_the_curve_and_the_heat() {
    let lab = collecting();
    let (page, found) = (lab.run(PLAYTEST).out, lab.json(PLAYTEST));
    let won = format!("{:.1}% (95% interval", found["wins"].as_f64().unwrap() / 2.0);
    for words in [&won, "out of moves", "Score", "Cascades", "Reshuffles", "█", "◂ limit", "▓"]
    {
        assert!(page.contains(words), "no {words} in\n{page}");
    }
}

#[test]
fn the_target_is_the_closest_limit_even_far_past_the_levels_own() {
    let lab = collecting();
    let found = lab.json(&format!("{PLAYTEST} --set moves=1 --target 60%"));
    let (target, moves) = (&found["target"], found["target"]["moves"].as_u64().unwrap());
    assert!(moves > 6 && target["in_reach"] == true, "{target}");
    let wins = [moves - 1, moves, moves + 1].map(|moves| {
        lab.json(&format!("{PLAYTEST} --set moves={moves}"))["wins"].as_u64().unwrap()
    });
    assert_eq!(target["wins"], wins[1]);
    assert!(wins.iter().all(|other| other.abs_diff(120) >= wins[1].abs_diff(120)), "{wins:?}");
    let page = lab.run(&format!("{PLAYTEST} --target 60%")).out;
    assert!(page.contains(&format!("60.0%: {moves} moves")), "{page}");
}

#[test]
fn a_target_out_of_reach_is_called_so() {
    let lab = Lab::with_level("(moves: 3, goals: [Score(999999999)])");
    assert_eq!(lab.json(&format!("{PLAYTEST} --target 60%"))["target"]["in_reach"], false);
}

#[test]
fn a_variant_plays_as_the_edited_file_would() {
    let lab = collecting();
    let sweep = format!("{PLAYTEST} --set blast_radius=0,1,2 --set kinds=5,7");
    let variants = lab.json(&sweep);
    assert_eq!(variants.as_array().unwrap().len(), 6);
    assert_eq!(variants[5]["set"], json!(["blast_radius=2", "kinds=7"]));
    lab.write(
        "edited.ron",
        "(rules: (blast_radius: 2, kinds: 7), moves: 10, goals: [Collect(A, 55)])",
    );
    let edited = lab.json("playtest edited.ron --games 200");
    for key in ["wins", "turns", "cleared", "heat"] {
        assert_eq!(variants[5][key], edited[key], "{key}");
    }
    assert_eq!(lab.run(&sweep).out.lines().count(), 1 + 6);
}

#[test]
fn csv_holds_the_same_figures_as_json() {
    let lab = collecting();
    let found = lab.json(PLAYTEST);
    let assert_alike = |row: &HashMap<String, String>, entry: &Value, keys: &[&str]| {
        keys.iter().for_each(|&key| assert_eq!(row[key], entry[key].to_string(), "{key}"));
    };
    let summary = csv(&lab, &format!("{PLAYTEST} --csv"));
    assert_alike(&summary[0], &found, &["games", "wins", "turns", "cleared", "reshuffles"]);
    for (table, keys) in [("curve", ["moves", "wins"]), ("cascades", ["waves", "turns"])] {
        let rows = csv(&lab, &format!("{PLAYTEST} --csv={table}"));
        assert_eq!(rows.len(), found[table].as_array().unwrap().len());
        (0..rows.len()).for_each(|n| assert_alike(&rows[n], &found[table][n], &keys));
    }
    let heat = csv(&lab, &format!("{PLAYTEST} --csv=heat"));
    assert_eq!(heat[2 * 6 + 5]["cleared"], found["heat"][2][5].to_string());
}

#[test]
fn a_name_stays_text_in_csv() {
    let lab = Lab::with_level(r#"(name: "=1+1,\"two\"\nlines", moves: 1)"#);
    let rows = csv(&lab, "playtest level.ron blast --games 1 --csv");
    assert_eq!((rows.len(), rows[0]["name"].as_str()), (2, r#"'=1+1,"two"\nlines"#));
}

#[test]
fn a_level_with_no_limit_plays_a_stated_number_of_turns() {
    let lab = Lab::with_level("()");
    let endless = "playtest level.ron --bot random --games 10";
    assert_eq!(lab.json(endless)["turns"], 1000);
    assert_eq!(lab.json(&format!("{endless} --turns 7"))["turns"], 70);
    assert!(lab.run(endless).out.contains("no limit: stopped after 100 moves"));
    lab.write("far.ron", "(goals: [Score(999999999)])");
    assert_eq!(lab.json("playtest far.ron --games 3 --turns 4")["losses"]["out_of_moves"], 3);
}

#[test]
fn a_timed_level_is_played_at_a_stated_pace() {
    let lab = Lab::with_level("(seconds: 30, goals: [Score(999999999)])");
    assert_eq!(lab.json(PLAYTEST)["turns"], 200 * 10);
    let found = lab.json(&format!("{PLAYTEST} --pace 7"));
    assert_eq!((&found["turns"], &found["losses"]["out_of_time"]), (&json!(200 * 5), &json!(200)));
}

#[test]
fn a_bad_request_is_refused_before_any_game() {
    let lab = collecting();
    let endless = "playtest level.ron --games 1000000000000";
    for (flags, status, words) in [
        ("missing.ron", 1, "missing.ron"),
        ("--bot clever", 2, "greedy"),
        ("--threads 0", 2, "--threads"),
        ("--threads 256", 2, "--threads"),
        ("--target 0.6", 2, "such as 60%"),
        ("--target 101%", 2, "0% to 100%"),
        ("--set radius=1", 2, "blast_radius"),
        ("--set blast_radius=1,4", 2, "0 to 3"),
        ("--set kinds=5 --set kinds=6", 1, "twice"),
        ("--csv --json", 2, "--json"),
        ("puzzle/1 --set rows=9", 1, "drawn"),
    ] {
        lab.assert_fails(&format!("{endless} {flags}"), status, words);
    }
    lab.assert_fails("playtest level.ron --games 0", 2, "--games");
    lab.write("level.ron", "(goals: [Collect(F, 9)])");
    lab.assert_fails(&format!("{endless} --set kinds=5"), 1, "kind F");
}
