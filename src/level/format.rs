//! The keys of a level file, and the values that each may take.

use super::{
    Level,
    document::{Document, Field},
    notation::{Picture, Row},
    problem::Flaw,
};
use crate::rules::{Goal, Goals, Limits, MAX_GOALS, Rules, Setup, Shape, Size};

const LEVEL_KEYS: &[&str] = &["name", "rules", "board", "moves", "goals"];
const RULE_KEYS: &[&str] =
    &["rows", "cols", "kinds", "min_match", "shape", "blast_radius", "refill", "specials"];
const DEFAULT_SIZE: Size = Size { rows: 6, cols: 6 };

/// Reads a level, or finds all that is wrong with it.
pub(super) fn read(text: &str, unnamed: &str) -> Result<Level, Vec<Flaw>> {
    if text.trim().is_empty() {
        let flaw = Flaw::new(0..0, "the file is empty");
        return Err(vec![flaw.with_help("the shortest level is `()`, which takes every default")]);
    }
    let mut document = Document::new(text);
    let fields = document.fields(text, LEVEL_KEYS);
    let given =
        |key| fields.iter().copied().find(|field| field.key == key && field.value != "None");

    let name = given("name").and_then(|name| document.parse::<Option<String>>(name.value)?);
    let (rules, size) = read_rules(&mut document, given("rules"));
    let picture = match given("board") {
        Some(board) => read_board(&mut document, board.value, &rules),
        None => Some(Picture::dealt(size)),
    };
    let limits =
        Limits { moves: given("moves").and_then(|moves| read_limit(&mut document, moves)) };
    let goals = given("goals").map(|goals| read_goals(&mut document, goals.value));

    if let (None, Some(field)) = (given("board"), given("rules"))
        && rules.shape == Shape::Line
        && rules.min_match > size.rows.max(size.cols)
    {
        let message =
            format!("`min_match` is {}, and no such line fits a {size} board", rules.min_match);
        document.report(document.flaw(field.value, message));
    }
    match picture {
        Some(Picture { board, dealt }) if document.flaws.is_empty() => Ok(Level {
            name: name.unwrap_or_else(|| unnamed.into()),
            setup: Setup { rules, board, dealt, limits, goals: goals.unwrap_or_default() },
        }),
        _ => Err(document.flaws),
    }
}

/// A value that is refused is replaced by one that causes no further complaint.
fn read_rules<'a>(document: &mut Document<'a>, record: Option<Field<'a>>) -> (Rules, Size) {
    let (mut rules, mut size) = (Rules::default(), DEFAULT_SIZE);
    for field in record.map_or(Vec::new(), |record| document.fields(record.value, RULE_KEYS)) {
        match field.key {
            "rows" => size.rows = document.number(field, Size::SIDES).unwrap_or(size.rows),
            "cols" => size.cols = document.number(field, Size::SIDES).unwrap_or(size.cols),
            "kinds" => rules.kinds = document.number(field, Rules::KINDS).unwrap_or(8),
            "min_match" => {
                rules.min_match = document.number(field, Rules::MIN_MATCHES).unwrap_or(3)
            }
            "blast_radius" => {
                rules.blast_radius = document.number(field, Rules::BLAST_RADII).unwrap_or(1)
            }
            "shape" => rules.shape = document.parse(field.value).unwrap_or(Shape::Cluster),
            "refill" => rules.refill = document.parse(field.value).unwrap_or(false),
            _ => rules.specials = document.parse(field.value).unwrap_or(true),
        }
    }
    (rules, size)
}

fn read_limit<'a>(document: &mut Document<'a>, field: Field<'a>) -> Option<u32> {
    // Nobody has to write `Some(...)`, but it is RON, so they may.
    let bare = field.value.strip_prefix("Some(").and_then(|value| value.strip_suffix(')'));
    document.number(Field { value: bare.unwrap_or(field.value), ..field }, 1..=u32::MAX)
}

fn read_board<'a>(document: &mut Document<'a>, list: &'a str, rules: &Rules) -> Option<Picture> {
    let values = document.items(list)?;
    if !u8::try_from(values.len()).is_ok_and(|rows| Size::SIDES.contains(&rows)) {
        let message = format!("a board has 3 to 16 rows, and this has {}", values.len());
        document.report(document.flaw(list, message));
        return None;
    }
    let texts: Vec<Option<String>> = values.iter().map(|value| document.parse(value)).collect();
    let texts: Vec<String> = texts.into_iter().collect::<Option<_>>()?;
    let rows: Vec<Row> = values
        .iter()
        .zip(&texts)
        .map(|(value, text)| Row::new(text, value, document.span(value)))
        .collect();
    Picture::read(&rows, rules, document)
}

fn read_goals<'a>(document: &mut Document<'a>, list: &'a str) -> Goals {
    let values = document.items(list).unwrap_or_default();
    if let Some(extra) = values.get(MAX_GOALS) {
        document.report(document.flaw(extra, format!("a level has {MAX_GOALS} goals at most")));
    }
    values.iter().take(MAX_GOALS).filter_map(|value| document.parse::<Goal>(value)).collect()
}
