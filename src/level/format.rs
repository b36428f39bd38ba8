//! The keys of a level file, and the values that each may take.

use super::{
    Level, Plan, Scrutiny, Spot, Stars,
    document::{Document, Field},
    picture,
    problem::Flaw,
    review,
};
use crate::rules::{Goal, Goals, Limits, MAX_GOALS, Rules, Setup, Shape, Size};

pub(super) const LEVEL_KEYS: &[&str] =
    &["name", "tip", "rules", "board", "moves", "seconds", "goals", "stars", "par"];
const RULE_KEYS: &[&str] =
    &["rows", "cols", "kinds", "min_match", "shape", "blast_radius", "refill", "specials"];
const DEFAULT_SIZE: Size = Size { rows: 6, cols: 6 };

/// Reads a level, or finds all that is wrong with it.
pub(super) fn read(text: &str, unnamed: &str, scrutiny: Scrutiny) -> Result<Level, Vec<Flaw>> {
    if text.trim().is_empty() {
        let flaw = Flaw::new(0..0, "the file is empty");
        return Err(vec![flaw.with_help("the shortest level is `()`, which takes every default")]);
    }
    let mut document = Document::new(text);
    let fields = document.fields(text, LEVEL_KEYS);
    let given =
        |key| fields.iter().copied().find(|field| field.key == key && field.value != "None");

    let [name, tip] =
        ["name", "tip"].map(|key| document.parse::<Option<String>>(given(key)?.value)?);
    let [moves, seconds, par] =
        ["moves", "seconds", "par"].map(|key| read_count(&mut document, given(key)?));
    let stars = given("stars").and_then(|stars| document.parse(stars.value)?);
    let (rules, size) = read_rules(&mut document, given("rules"));
    let plan = match given("board") {
        Some(board) => picture::read(&mut document, board.value, rules.kinds),
        None => Some(Plan::from_fn(size, |_| Spot::default())),
    };
    let goal_values =
        given("goals").and_then(|goals| document.items(goals.value)).unwrap_or_default();
    let goals = read_goals(&mut document, &goal_values);

    if let (None, Some(field)) = (given("board"), given("rules"))
        && rules.shape == Shape::Line
        && rules.min_match > size.rows.max(size.cols)
    {
        let message =
            format!("`min_match` is {}, and no such line fits a {size} board", rules.min_match);
        document.report(document.flaw(field.value, message));
    }
    let Some(plan) = plan.filter(|_| document.flaws.is_empty()) else {
        return Err(document.flaws);
    };

    let setup = Setup {
        rules,
        board: plan.board(),
        dealt: plan.dealt(),
        limits: Limits { moves, seconds },
        goals,
    };
    if scrutiny == Scrutiny::Reviewed {
        let board = given("board").or(given("rules")).map_or(text.trim(), |field| field.key);
        for finding in review(&setup) {
            let place = finding.goal.map_or(board, |index| goal_values[index]);
            let flaw = document.flaw(place, finding.message);
            document.report(match finding.cells.first() {
                Some(cell) => {
                    flaw.with_help(format!("see the cell at {cell} (row, column, from 0)"))
                }
                None => flaw,
            });
        }
        let contradictions = [
            (
                "stars",
                stars.is_some_and(|Stars { two, three }| three < two),
                "three stars need a lower score than two",
            ),
            ("par", moves.is_some() && par > moves, "`par` is more than the level's `moves`"),
        ];
        for (key, _, message) in contradictions.into_iter().filter(|(_, holds, _)| *holds) {
            document.report(document.flaw(given(key).map_or(text, |field| field.value), message));
        }
    }
    let level = Level { name: name.unwrap_or_else(|| unnamed.into()), tip, setup, stars, par };
    if document.flaws.is_empty() { Ok(level) } else { Err(document.flaws) }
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

fn read_count<'a>(document: &mut Document<'a>, field: Field<'a>) -> Option<u32> {
    // Nobody has to write `Some(...)`, but it is RON, so they may.
    let bare = field.value.strip_circumfix("Some(", ')');
    document.number(Field { value: bare.unwrap_or(field.value), ..field }, 1..=u32::MAX)
}

fn read_goals<'a>(document: &mut Document<'a>, values: &[&'a str]) -> Goals {
    if let Some(extra) = values.get(MAX_GOALS) {
        document.report(document.flaw(extra, format!("a level has {MAX_GOALS} goals at most")));
    }
    let mut goals = Goals::new();
    for value in values.iter().take(MAX_GOALS) {
        let Some(goal) = document.parse::<Goal>(value) else { continue };
        let may_repeat = !matches!(goal, Goal::Collect(..) | Goal::Clear(_));
        if !may_repeat && goals.iter().any(|earlier| earlier.has_aim_of(goal)) {
            document.report(document.flaw(value, "an earlier goal already asks for this"));
        }
        goals.push(goal);
    }
    goals
}
