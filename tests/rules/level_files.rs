//! Reading levels, and refusing bad ones.

use std::path::Path;

use blastfall::{
    level::{Level, built_in_names},
    rules::{Rules, Size},
};

use crate::common::{level, random_levels::random_level};

/// Each problem as `line:column message (help)`.
fn problems(text: &str) -> Vec<String> {
    let error = Level::parse(text, Path::new("test.ron")).expect_err(text);
    assert!(error.to_string().len() < 1000 * error.problems.len());
    let described = error.problems.iter().map(|problem| {
        let (place, help) =
            (problem.place.as_ref().unwrap(), problem.help.as_deref().unwrap_or_default());
        format!("{}:{} {} ({help})", place.line, place.column, problem.message)
    });
    described.collect()
}

#[test]
fn every_key_is_optional() {
    let level = level("()");
    assert_eq!((level.name.as_str(), level.setup.rules), ("test", Rules::default()));
    assert_eq!(
        (level.setup.board.size(), level.setup.limits.moves),
        (Size { rows: 6, cols: 6 }, None)
    );
}

#[test]
fn the_board_sets_the_size() {
    let level = level(r#"(rules: (rows: 9, cols: 9), board: ["AB??", "????", "?..C"])"#);
    assert_eq!((level.setup.board.size(), level.setup.dealt.len()), (Size { rows: 3, cols: 4 }, 7));
}

#[test]
fn some_and_none_may_be_written() {
    assert_eq!(level(r#"(moves: Some(5), name: Some("x"))"#), level(r#"(moves: 5, name: "x")"#));
    assert_eq!(level("(moves: None)"), level("()"));
}

#[test]
fn the_built_in_levels_are_as_described() {
    assert!(built_in_names().iter().all(|name| Level::open(name).is_ok()));
    let described = |keys| level(&format!("(rules: ({keys}), moves: 30)")).setup;
    assert_eq!(Level::open("blast").unwrap().setup, described(""));
    assert_eq!(
        Level::open("classic").unwrap().setup,
        described("rows: 8, cols: 8, kinds: 8, blast_radius: 0")
    );
}

#[test]
fn a_problem_names_its_cause_and_place() {
    for (text, place, words) in [
        ("", "1:1", "empty"),
        ("(moves: 3\n name: \"x\")", "2:2", "expected comma"),
        ("(rules: (rows: 17))", "1:16", "`rows` must be a whole number from 3 to 16, not 17"),
        ("(rules: (cols: 2))", "1:16", "`cols` must be"),
        ("(rules: (kinds: 999))", "1:17", "from 3 to 8"),
        ("(rules: (min_match: 6))", "1:21", "from 3 to 5"),
        ("(rules: (blast_radius: -1))", "1:24", "from 0 to 3"),
        ("(rules: (refill: yes))", "1:18", "boolean"),
        ("(rules: (shape: line))", "1:17", "did you mean `Line`"),
        ("(rules: (radius: 1))", "1:10", "did you mean `blast_radius`"),
        ("(name: \"关卡\", mvoes: 3)", "1:14", "did you mean `moves`"),
        ("(moves: 0)", "1:9", "from 1 to"),
        ("(moves: 1, moves: 2)", "1:12", "twice"),
        ("(goals: [Scoer(5)])", "1:10", "did you mean `Score`"),
        ("(rules: (rows: 4, cols: 4, min_match: 5))", "1:9", "no such line fits"),
        (r#"(board: ["ABC", "ABC"])"#, "1:9", "3 to 16 rows"),
        (r#"(board: ["AB", "ABC", "ABC"])"#, "1:10", "ragged"),
        (r#"(board: ["ABC", "AHC", "ABC"])"#, "1:19", "kind `H`"),
        (r#"(board: ["ABC", "ABC", "ABZ"])"#, "1:27", "`Z` is not a cell"),
    ] {
        let found = problems(text);
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("{place} ")),
            "{text}: {found:?}"
        );
        assert!(found[0].contains(words), "{text}: {found:?}");
    }
}

#[test]
fn one_problem_does_not_hide_the_next() {
    assert_eq!(problems("(nmae: \"x\", rules: (rows: 1, kinds: 9), moves: -1)").len(), 4);
}

#[test]
fn a_huge_line_gets_a_short_report() {
    let huge = "A".repeat(300_000);
    for text in [
        format!("({huge}: 1)"),
        format!("(board: [\"{huge}\", \"{huge}\", \"{huge}\"])"),
        format!("(rules: (shape: {huge}))"),
        format!("(name: \"{huge}\", moves: x)"),
        format!("(goals: {})", "[".repeat(300_000)),
        format!("({})", "x: 1,".repeat(100_000)),
    ] {
        assert!(problems(&text).len() <= 20);
    }
}

#[test]
fn a_file_cut_at_any_point_is_refused_without_a_panic() {
    let text = "// 注\n(name: \"关\\t\", rules: (shape: Line), board: [\"ABC\", \"B?A\", \"CAB\"], goals: [Score(1)])";
    level(text);
    for (end, _) in text.char_indices() {
        assert!(!problems(&text[..end]).is_empty());
    }
}

#[test]
fn a_written_level_reads_back_the_same() {
    for seed in 0..300 {
        let written = random_level(seed);
        assert_eq!(level(&written.to_string()), written, "{written}");
    }
}
