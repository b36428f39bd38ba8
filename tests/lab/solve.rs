//! `solve`.

use serde_json::{Value, json};

use crate::support::Lab;

fn random_puzzle() -> Lab {
    Lab::with_level("(rules: (kinds: 5, refill: false), goals: [ClearBoard])")
}

#[test]
fn solutions_replay_through_resolve() {
    let lab = random_puzzle();
    let mut verdicts = Vec::new();
    for seed in 0..12 {
        let answer = lab.json(&format!("solve level.ron --seed {seed}"));
        let flag = |swap: &Value| {
            format!(" --swap {},{}:{},{}", swap[0][0], swap[0][1], swap[1][0], swap[1][1])
        };
        let swaps: String = answer["swaps"].as_array().unwrap().iter().map(flag).collect();
        let replay = lab.json(&format!("resolve level.ron --seed {seed}{swaps}"));
        assert_eq!(json!(replay["outcome"] == "won"), answer["solvable"]);
        let words = if answer["solvable"] == true { "Solved in" } else { "Unsolvable" };
        assert!(lab.run(&format!("solve level.ron --seed {seed}")).out.contains(words));
        verdicts.push(words);
    }
    assert!(verdicts.contains(&"Solved in") && verdicts.contains(&"Unsolvable"));
}

#[test]
fn running_out_of_budget_is_not_called_unsolvable() {
    let lab = random_puzzle();
    assert_eq!(lab.json("solve level.ron --budget 1")["solvable"], Value::Null);
    let run = lab.run("solve level.ron --budget 1");
    assert!(run.status == 0 && run.out.contains("Undecided"), "{}", run.out);
    lab.assert_fails("solve level.ron --budget 0", 2, "--budget");
}

#[test]
fn a_level_that_refills_is_refused() {
    random_puzzle().assert_fails("solve blast", 1, "`refill: false`");
}
