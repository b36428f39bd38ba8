//! `check`.

use serde_json::{Value, json};

use crate::support::Lab;

/// Asserts that `keys`, on the second line of a file, get one problem, which has these `words` and
/// points at the first `culprit`.
#[track_caller]
fn assert_problem(keys: &str, culprit: &str, words: &str) {
    let run = Lab::with_level(format!("(\n{keys}\n)")).run("check level.ron");
    assert_eq!((run.status, run.out.as_str()), (1, ""), "{keys}");
    let column = keys[..keys.find(culprit).unwrap()].chars().count() + 1;
    let title = format!("error: level.ron:2:{column}: ");
    assert!(run.err.starts_with(&title) && run.err.contains(words), "{keys}\n{}", run.err);
    assert_eq!(run.err.matches("error: ").count(), 1, "{}", run.err);

    let lines: Vec<&str> = run.err.lines().collect();
    let (quote, carets) = (lines[2], lines[3]);
    let marked = &quote[carets.find('^').unwrap()..=carets.rfind('^').unwrap()];
    assert_eq!(marked, culprit, "{}", run.err);
}

#[test]
fn a_misspelt_key_gets_a_report_like_a_compilers() {
    let run = Lab::with_level("(\n    mvoes: 30,\n)").run("check level.ron");
    let report = "\
error: level.ron:2:5: unknown key `mvoes`
  |
2 |     mvoes: 30,
  |     ^^^^^
  |
  = help: did you mean `moves`?
";
    assert_eq!((run.status, run.err.as_str()), (1, report));
}

#[test]
fn misspelt_words_get_the_right_one_suggested() {
    assert_problem("rules: (blast_raduis: 1)", "blast_raduis", "did you mean `blast_radius`?");
    assert_problem("goals: [Colect(A, 5)]", "Colect", "did you mean `Collect`?");
    assert_problem("goals: [Clear(ice)]", "ice", "did you mean `Ice`?");
    assert_problem("stars: (two: 1, thre: 2)", "thre", "did you mean `three`?");
}

#[test]
fn bad_syntax_is_explained_in_a_designers_words() {
    assert_problem("goals: [500]", "500", "expected a name");
    assert_problem(r#"rules: (shape: "Line")"#, r#""Line""#, "without quotes");
    let deep = Lab::with_level(format!("(goals: {})", "[".repeat(500)));
    deep.assert_fails("check level.ron", 1, "nested too deeply");
}

#[test]
fn mistakes_in_the_picture_are_pointed_at() {
    assert_problem(r#"board: ["ABC", "AB", "CAB"]"#, r#""AB""#, "this row has 2 cells");
    assert_problem(r#"board: ["ABC", "AGC", "CAB"]"#, "G", "not among this level's 6 kinds");
    assert_problem(r#"board: ["ABC", "AxC", "CAB"]"#, "x", "`x` is not a cell");
    assert_problem(r#"board: ["ABC", "A2*C", "CAB"]"#, "*", "only a gem can be a special");
    assert_problem(r#"board: ["ABC", "A#~C", "CAB"]"#, "~", "a hole can have no ice");
    assert_problem(r#"board: ["ABC", "&ABC", "CAB"]"#, "&", "must follow the cell");
}

#[test]
fn values_past_the_limits_name_the_limit() {
    assert_problem("rules: (rows: 17)", "17", "from 3 to 16");
    assert_problem("rules: (cols: 4000000000)", "4000000000", "from 3 to 16");
    assert_problem("rules: (kinds: 9)", "9", "from 3 to 8");
    assert_problem("rules: (min_match: 2)", "2", "from 3 to 5");
    assert_problem("rules: (blast_radius: 4)", "4", "from 0 to 3");
    assert_problem("moves: -3", "-3", "from 1 to");
    assert_problem(&format!("goals: [{}Relics]", "Score(1),".repeat(8)), "Relics", "8 goals");
}

#[test]
fn an_empty_file_is_named_as_such() {
    for contents in ["", " \r\n", "\u{feff}"] {
        let words = "level.ron:1:1: the file is empty";
        Lab::with_level(contents).assert_fails("check level.ron", 1, words);
    }
}

#[test]
fn a_board_that_can_never_be_dealt_or_played_is_refused() {
    let forced = r#"board: ["AA?BB", "..C..", "..C.."], rules: (kinds: 3)"#;
    assert_problem(forced, "board", "can never be dealt");
    assert_problem(r#"board: ["?#?", "=?3", "?#?"]"#, "board", "can never be played");
    let dead = r#"board: ["ABC", "DEF", "ABC"], rules: (refill: false)"#;
    assert_problem(dead, "board", "can never be played");
    for side in [4, 9] {
        let mut bombs = vec!["?*".repeat(side); side];
        bombs[0].replace_range(..2, "!");
        let no_safe_move = format!("board: {bombs:?}, moves: 5, goals: [Protect(0)]");
        assert_problem(&no_safe_move, "board", "can never be played");
    }
}

#[test]
fn stars_or_a_par_that_contradict_the_level_are_refused() {
    assert_problem("stars: (two: 9, three: 8)", "(two: 9, three: 8)", "a lower score than two");
    assert_problem("moves: 3, par: 4", "4", "more than the level's `moves`");
}

const SCARCE_KIND: &str =
    r#"rules: (refill: false, blast_radius: 0), board: ["...", "B.A", "AAB"]"#;

#[test]
fn a_goal_that_plainly_cannot_be_met_is_refused() {
    for (goal, keys, why) in [
        ("Collect(G, 5)", "", "not among this level's 6 kinds"),
        ("Collect(A, 37)", "rules: (refill: false)", "at most 36 gems"),
        ("Score(9000000000)", "moves: 3", "cannot score even"),
        ("ClearBoard", "", "the board refills"),
        ("Clear(Ice)", "", "the board has no ice"),
        ("Clear(Steel)", r#"board: ["=???", "????", "????"]"#, "only a special breaks steel"),
        ("Clear(Crate)", r#"board: ["1_|???", "????", "????"]"#, "walls keep every match"),
        ("Relics", r#"board: ["$_|???", "????", "????"]"#, "walls cut a relic off"),
        ("Relics", r#"board: ["$???", "????", "===="]"#, "a row of steel"),
        ("ClearBoard", SCARCE_KIND, "too few gems for a match"),
        ("Protect(2)", r#"board: ["!!??", "????", "????"], moves: 3"#, "asks for nothing"),
        ("Protect(1)", r#"board: ["!!??", "????", "????"]"#, "won at the limit"),
    ] {
        assert_problem(&format!("goals: [{goal}], {keys}"), goal, why);
    }
}

#[test]
fn a_problem_far_along_a_huge_line_keeps_its_column_and_a_short_report() {
    let name = "x".repeat(500_000);
    let lab = Lab::with_level(format!(r#"(name: "{name}", mvoes: 3, tip: "{name}")"#));
    let run = lab.run("check level.ron");
    assert!(run.err.starts_with("error: level.ron:1:500012: unknown key"), "{}", run.err);
    assert!(run.err.contains("xxx\", mvoes: 3, tip") && run.err.len() < 400, "{}", run.err);
}

#[test]
fn the_largest_and_worst_files_get_a_short_report() {
    for contents in [
        format!("(goals: {})", "[".repeat(1_000_000)),
        format!("(goals: [{}{}])", "a(".repeat(300_000), ")".repeat(300_000)),
        format!("({})", "x:1,\n".repeat(200_000)),
        format!("(board: {:?})", vec!["?".repeat(1000); 1000]),
        format!("(board: {:?})", vec!["z".repeat(16); 16]),
        format!("(){}", " ".repeat(1 << 20)),
    ] {
        let run = Lab::with_level(contents).run("check level.ron");
        assert!(run.status == 1 && run.err.len() < 8000, "{}", run.err);
    }
}

#[test]
fn json_says_what_each_level_is_made_of() {
    let layout = ["?~?_?#", "?*?&2$", "????"];
    let lab = Lab::with_level(format!("(board: {layout:?}, goals: [Clear(Ice), Relics])"));
    let entries = lab.json("check level.ron classic");
    assert_eq!(
        entries[0]["parts"],
        json!(["hole", "wall", "bomb", "relic", "ice", "crate", "chain"])
    );
    assert_eq!(entries[0]["goals"], json!(["Clear", "Relics"]));
    assert_eq!(entries[0]["layout"], json!(layout));
    assert_eq!(entries[1]["layout"], json!(vec!["????????"; 8]));
}

#[test]
fn one_bad_level_does_not_hide_the_others() {
    let lab = Lab::with_level("(moves: x)");
    let run = lab.run("check level.ron blast nowhere.ron --json");
    let entries: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    let verdicts: Vec<&Value> = entries.iter().map(|entry| &entry["ok"]).collect();
    assert_eq!((run.status, json!(verdicts)), (1, json!([false, true, false])));
    let problem = &entries[0]["problems"][0];
    assert_eq!(
        json!([problem["line"], problem["column"], problem["text"]]),
        json!([1, 9, "(moves: x)"])
    );
    assert!(run.err.contains("level.ron:1:9") && run.err.contains("nowhere.ron: no such file"));
}

#[test]
fn users_text_cannot_drive_the_terminal() {
    let escapes = "\x1b[2J\x1b]0;x\x07\u{9b}2J\r\x7f";
    for contents in [
        format!("(name: \"{escapes}\", rules: (refill: false), moves: 1)"),
        format!("(name: \"{escapes}\", moves: x /* {escapes} */)"),
        format!("(moves: \"{escapes}\")"),
        format!("(board: [\"{escapes}\", \"{escapes}\", \"{escapes}\"])"),
        format!("({escapes})"),
    ] {
        let lab = Lab::with_level(contents);
        for args in [
            "check level.ron \x1b[2J\u{9b}.ron",
            "check level.ron \x1b[2J\u{9b}.ron --json",
            "resolve level.ron",
            "resolve level.ron --json",
            "solve level.ron",
            "playtest level.ron --games 1",
        ] {
            let run = lab.run_in_colour(args);
            let shown = without_styles(&(run.out + &run.err));
            assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{args}: {shown:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_files_name_cannot_drive_the_terminal() {
    let (lab, name) = (Lab::with_level("()"), "\x1b[2J\u{9b}2J\x07");
    lab.write(name, "(moves: 1, board: [\"%??\", \"???\", \"???\"])");
    for command in [
        "solve NAME",
        "generate --from NAME",
        "generate --out NAME",
        "generate --out new-NAME",
        "generate --out new-NAME",
        "replay NAME",
        "replay level.ron NAME",
        "playtest NAME --games 1 --set rows=4",
        "playtest NAME level.ron --games 1",
        "campaign level.ron --games 1 --svg NAME/rates.svg",
    ] {
        let run = lab.run_in_colour(&command.replace("NAME", name));
        let shown = without_styles(&(run.out + &run.err));
        assert!(shown.contains("2J"), "{command}: {shown:?}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{command}: {shown:?}");
    }
}

/// `text` less the sequences that only set a colour or a weight.
fn without_styles(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        text + rest.strip_prefix('m').unwrap_or("\x1b")
    })
}
