//! `resolve` and `list`.

use serde_json::json;

use crate::{common::CENTRE_SHOT, support::Lab};

fn centre_shot() -> Lab {
    Lab::with_level(format!("(moves: 1, {CENTRE_SHOT})"))
}

#[test]
fn list_names_the_built_in_levels() {
    let names = centre_shot().json("list");
    assert_eq!(names.as_array().unwrap()[..2], [json!("blast"), json!("classic")]);
}

#[test]
fn json_holds_every_wave() {
    let lab = centre_shot();
    let before = lab.json("resolve level.ron");
    assert!(before["legal_swaps"].as_array().unwrap().contains(&json!([[1, 3], [2, 3]])));
    assert_eq!((&before["waves"], &before["board"]), (&json!([]), &before["start"]));

    let after = lab.json("resolve level.ron --swap 2,3:1,3");
    let waves = after["waves"].as_array().unwrap();
    assert_eq!(after["start"], before["start"]);
    assert_eq!(waves[0]["matched"], json!([[2, 1], [2, 2], [2, 3]]));
    assert_eq!(waves[0]["cleared"].as_array().unwrap().len(), 15);
    assert_eq!(
        waves[0]["after_fall"],
        json!([".....B", ".....D", ".....F", "BCDEFC", "EFBCDE", "BCDEFB"])
    );
    assert_eq!(waves.last().unwrap()["after_spawn"], after["board"]);
    assert_eq!(
        after["score"],
        waves.iter().map(|wave| wave["points"].as_u64().unwrap()).sum::<u64>()
    );
    assert_eq!((&after["reshuffled"], &after["outcome"]), (&json!(false), &json!("finished")));
}

#[test]
fn the_drawing_tells_matched_from_blasted_without_colour() {
    let out = centre_shot().run("resolve level.ron --swap 1,3:2,3").out;
    assert!(out.contains("(F)[A][A][A](E) F") && !out.contains('\x1b'), "{out}");
}

#[test]
fn an_illegal_swap_is_explained() {
    let lab = centre_shot();
    lab.assert_fails("resolve level.ron --swap 0,0:0,1", 1, "makes no match");
    lab.assert_fails("resolve level.ron --swap 0,0:1,1", 1, "do not share an edge");
    lab.assert_fails("resolve level.ron --swap 5,5:5,6", 1, "5,6 is outside the 6×6 board");
    lab.assert_fails("resolve level.ron --swap 255,254:255,255", 1, "outside");
    lab.assert_fails(
        "resolve level.ron --swap 1,3:2,3 --swap 1,3:2,3",
        1,
        "swap 2 (1,3:2,3) is illegal: the game is over",
    );
}

#[test]
fn bad_usage_exits_with_two() {
    let lab = centre_shot();
    lab.assert_fails("resolve level.ron --swap 1,3", 2, "ROW,COL:ROW,COL");
    lab.assert_fails("resolve", 2, "LEVEL");
    lab.assert_fails("resolve blast --seed x", 2, "--seed");
}

#[test]
fn a_level_that_cannot_be_read_exits_with_one() {
    let lab = Lab::with_level("(rules: (kinds: 9))");
    lab.assert_fails("resolve level.ron", 1, "level.ron:1:17");
    lab.assert_fails("resolve nowhere.ron", 1, "nowhere.ron: no such file");
    lab.assert_fails("resolve clasic", 1, "did you mean `classic`");
    lab.assert_fails("resolve .", 1, "cannot be read");
    lab.write("huge.ron", format!("(){}", " ".repeat(1 << 20)));
    lab.assert_fails("resolve huge.ron", 1, "1 MiB");
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let run = Lab::with_level(r#"(name: "a\u{1b}[2J\u{7}b")"#).run("resolve level.ron");
    assert!(run.out.starts_with(r"a\u{1b}[2J\u{7}b"), "{}", run.out);
}
