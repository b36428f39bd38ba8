//! `generate`.

use std::fs;

use crate::support::Lab;

const SMALL: &str = "generate --rows 5 --cols 5 --kinds 5 --par 3";

fn lab() -> Lab {
    Lab::with_level(r##"(name: "Mound", board: ["#???#", "?????", "?????"])"##)
}

#[test]
fn a_seed_gives_the_same_puzzles_at_any_thread_count() {
    let lab = lab();
    let batch = |flags: &str| lab.json(&format!("{SMALL} {flags}"));
    let puzzles = batch("--count 6 --seed 4 --threads 1");
    assert_eq!(puzzles.as_array().unwrap().len(), 6);
    assert_eq!(puzzles, batch("--count 6 --seed 4 --threads 3"));
    for threads in [1, 2, 5] {
        assert_eq!(puzzles[2], batch(&format!("--seed 6 --threads {threads}"))[0]);
    }
}

#[test]
fn a_printed_puzzle_is_a_level_file() {
    let lab = lab();
    lab.write("made.ron", lab.run("generate --from level.ron --par 2").out);
    let answer = lab.json("solve made.ron");
    assert_eq!(answer["name"], "Mound");
    assert_eq!(answer["swaps"].as_array().unwrap().len(), 2);
}

#[test]
fn it_writes_files_and_overwrites_none() {
    let lab = lab();
    lab.json(&format!("{SMALL} --seed 1 --count 2 --out made"));
    assert_eq!(lab.json("solve made/puzzle-2.ron")["swaps"].as_array().unwrap().len(), 3);
    lab.write("made/puzzle-1.ron", "edited");
    lab.assert_fails(&format!("{SMALL} --count 2 --out made"), 1, "exists already");
    assert_eq!(fs::read_to_string(lab.0.path().join("made/puzzle-1.ron")).unwrap(), "edited");
    assert!(!lab.0.path().join("made/puzzle-0.ron").exists());
    lab.assert_fails(&format!("{SMALL} --out level.ron"), 1, "cannot write");
}

#[test]
fn an_impossible_request_ends_with_a_message() {
    let lab = lab();
    let hopeless = "generate --rows 3 --cols 3 --par 9 --count 10000 --effort 100000";
    lab.assert_fails(hopeless, 1, "no puzzle of par 9");
    lab.assert_fails("generate --crates 200", 1, "fewer parts");
    lab.write("overgrown.ron", r#"(board: ["%???", "????", "????"])"#);
    lab.assert_fails("generate --from overgrown.ron", 1, "creeper");
    lab.assert_fails("generate --rows 2", 2, "--rows");
    lab.assert_fails("generate --from level.ron --cols 5", 2, "--cols");
}
