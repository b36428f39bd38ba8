//! Level files as people type them, and as their editors save them.

use std::fs;

use serde_json::Value;

use crate::support::Lab;

const CLEAN: &str = r#"(
    name: "第一关",
    rules: (kinds: 5, specials: true),
    board: [
        "AB?~?",
        "C*2??",
        "?DE&?",
        "????",
    ],
    moves: 12,
    goals: [Collect(B, 9), Clear(Ice)],
)
"#;

/// All that the lab can tell of the level in a file, and of the game that it gives.
fn reading(contents: impl AsRef<[u8]>) -> [Value; 2] {
    let lab = Lab::with_level(contents);
    [lab.json("check level.ron"), lab.json("resolve level.ron --seed 3 --swap 1,0:1,0")]
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_game() {
    let from_notepad = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let clean = reading(CLEAN);
    assert_eq!(clean[0][0]["name"], "第一关");
    assert_eq!(reading(&from_notepad), clean);
    assert_eq!(reading(format!("// old Mac\n{CLEAN}").replace('\n', "\r")), clean);
    assert_eq!(reading(utf16(&from_notepad, u16::to_le_bytes)), clean);
    assert_eq!(reading(utf16(&from_notepad, u16::to_be_bytes)), clean);
}

#[test]
fn every_way_of_typing_gives_the_same_game() {
    let clean = reading(CLEAN);
    for (tidy, typed) in [
        (" ", "\t"),
        ("\n", " // 注释, (with \"brackets\"\n"),
        (")\n", ") // and no last line break"),
        (": ", ": /* 注释 */ "),
        (",\n", " /* 注释 */ ,\n"),
        ("AB?", "ab?"),
        ("(B,", "(b,"),
        ("C*2??", " C* 2\t?\u{3000}?  "),
        ("E&", "E &"),
        ("],\n)", "]\n)"),
        ("(\n", "Level(\n"),
    ] {
        assert!(CLEAN.contains(tidy));
        assert_eq!(reading(CLEAN.replace(tidy, typed)), clean, "{typed}");
    }
}

#[test]
fn a_problem_has_the_same_place_however_the_file_is_saved() {
    let text = "\u{feff}(\r\n\tname: \"关卡\", mvoes: 3,\r\n)";
    for contents in [text.into(), utf16(text, u16::to_le_bytes)] {
        Lab::with_level(contents).assert_fails("check level.ron", 1, "level.ron:2:14: unknown key");
    }
}

#[test]
fn another_encoding_is_refused_and_not_misread() {
    let (gbk, ..) = encoding_rs::GBK.encode(CLEAN);
    for contents in [gbk.into(), utf16("(moves: 3)", u16::to_le_bytes)] {
        Lab::with_level(contents).assert_fails("check level.ron", 1, "save the file as UTF-8");
    }
}

#[test]
fn a_space_or_a_mark_that_only_looks_right_is_named() {
    for (text, words) in [
        ("(\u{a0}moves: 3)", "1:2: unexpected `\u{a0}` (U+00A0)"),
        ("(moves:\u{3000}3)", "1:8: unexpected `\u{3000}`"),
        ("(moves：3)", "1:7: unexpected `：`"),
        ("(moves: 3，par: 1)", "1:10: unexpected `，`"),
        ("(name: “x”)", "1:8: unexpected `“`"),
        ("(goals: [Score（3）])", "1:15: unexpected `（`"),
    ] {
        Lab::with_level(text).assert_fails("check level.ron", 1, words);
    }
}

#[test]
fn a_chinese_path_is_read_and_names_the_level() {
    let lab = Lab::with_level("");
    fs::create_dir(lab.0.path().join("关卡")).unwrap();
    lab.write("关卡/冰河.ron", "()");
    assert!(lab.run("check 关卡/冰河.ron").out.starts_with("关卡/冰河.ron: ok. 冰河;"));
    lab.write("关卡/冰河.ron", "(x: 1)");
    lab.assert_fails("check 关卡/冰河.ron", 1, "关卡/冰河.ron:1:2");
}
