//! `--set`: a level with some of its rules or limits changed.

use std::{fmt, ops::RangeInclusive, path::Path, str::FromStr};

use crate::{
    lab::Failure,
    level::Level,
    rules::{Board, Goal, Grid, Kind, Rules, Setup, Shape, Size},
    text::brief,
};

const KEYS: &str =
    "rows, cols, kinds, min_match, shape, blast_radius, refill, specials, moves, seconds";
const MOST_VARIANTS: usize = 1000;

/// One key of a level file, with a new value.
#[derive(Clone, Copy)]
enum Change {
    Rows(u8),
    Cols(u8),
    Kinds(u8),
    MinMatch(u8),
    Shape(Shape),
    BlastRadius(u8),
    Refill(bool),
    Specials(bool),
    Moves(u32),
    Seconds(u32),
}

impl Change {
    fn parse(key: &str, value: &str) -> Result<Self, String> {
        let switch = || value.parse().map_err(|_| format!("`{key}` is true or false"));
        Ok(match key {
            "rows" => Self::Rows(number(key, value, Size::SIDES)?),
            "cols" => Self::Cols(number(key, value, Size::SIDES)?),
            "kinds" => Self::Kinds(number(key, value, Rules::KINDS)?),
            "min_match" => Self::MinMatch(number(key, value, Rules::MIN_MATCHES)?),
            "blast_radius" => Self::BlastRadius(number(key, value, Rules::BLAST_RADII)?),
            "shape" if value.eq_ignore_ascii_case("Line") => Self::Shape(Shape::Line),
            "shape" if value.eq_ignore_ascii_case("Cluster") => Self::Shape(Shape::Cluster),
            "shape" => return Err("`shape` is Line or Cluster".into()),
            "refill" => Self::Refill(switch()?),
            "specials" => Self::Specials(switch()?),
            "moves" => Self::Moves(number(key, value, 1..=u32::MAX)?),
            "seconds" => Self::Seconds(number(key, value, 1..=u32::MAX)?),
            _ => return Err(format!("`{}` cannot be set; the keys are {KEYS}", brief(key, 40))),
        })
    }

    fn apply(self, setup: &mut Setup) -> Result<(), String> {
        let size = setup.board.size();
        match self {
            Self::Rows(rows) => resize(setup, Size { rows, ..size })?,
            Self::Cols(cols) => resize(setup, Size { cols, ..size })?,
            Self::Kinds(kinds) => {
                let is_used = |&kind: &Kind| {
                    let collects =
                        |goal: &Goal| matches!(*goal, Goal::Collect(of, _) if of == kind);
                    !setup.board.gems_of(kind).is_empty() || setup.goals.iter().any(collects)
                };
                if let Some(kind) = Kind::first(Kind::COUNT).skip(kinds.into()).find(is_used) {
                    return Err(format!("its board or its goals use kind {kind}"));
                }
                setup.rules.kinds = kinds;
            }
            Self::MinMatch(length) => setup.rules.min_match = length,
            Self::Shape(shape) => setup.rules.shape = shape,
            Self::BlastRadius(radius) => setup.rules.blast_radius = radius,
            Self::Refill(refill) => setup.rules.refill = refill,
            Self::Specials(specials) => setup.rules.specials = specials,
            Self::Moves(moves) => setup.limits.moves = Some(moves),
            Self::Seconds(seconds) => setup.limits.seconds = Some(seconds),
        }
        Ok(())
    }
}

fn number<N>(key: &str, value: &str, range: RangeInclusive<N>) -> Result<N, String>
where
    N: FromStr + PartialOrd + fmt::Display,
{
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("`{key}` is a number from {} to {}", range.start(), range.end()))
}

fn resize(setup: &mut Setup, size: Size) -> Result<(), String> {
    let old = setup.board.size();
    if setup.board != Board::new(Grid::new(old)) || setup.dealt != old.cells().collect() {
        return Err("its board is drawn, which fixes its size".into());
    }
    setup.board = Board::new(Grid::new(size));
    setup.dealt = size.cells().collect();
    Ok(())
}

/// A key and the values to try for it, as typed after `--set`.
#[derive(Clone)]
pub struct Setting {
    key: String,
    choices: Vec<Choice>,
}

#[derive(Clone)]
struct Choice {
    /// `key=value`.
    label: String,
    change: Change,
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, values) =
            text.split_once('=').ok_or("expected KEY=VALUES, such as blast_radius=0,1,2")?;
        let key = key.trim();
        let choice = |value: &str| {
            let value = value.trim();
            Ok(Choice { change: Change::parse(key, value)?, label: format!("{key}={value}") })
        };
        let choices = values.split(',').map(choice).collect::<Result<_, String>>()?;
        Ok(Self { key: key.into(), choices })
    }
}

/// A level as one playtest plays it.
#[derive(Clone)]
pub struct Variant {
    /// The path or built-in name that the level came from.
    pub source: String,
    pub name: String,
    /// What was changed, each as `key=value`.
    pub changes: Vec<String>,
    pub setup: Setup,
}

impl Variant {
    /// `level` under every combination of the settings' values.
    pub fn all(source: &Path, level: &Level, settings: &[Setting]) -> Result<Vec<Self>, Failure> {
        let mut variants = vec![Self {
            source: source.to_string_lossy().into(),
            name: level.name.clone(),
            changes: Vec::new(),
            setup: level.setup.clone(),
        }];
        for (index, Setting { key, choices }) in settings.iter().enumerate() {
            if settings[..index].iter().any(|earlier| earlier.key == *key) {
                let message = format!("`{key}` is set twice: list its values once, with commas");
                return Err(Failure::Refused(message));
            }
            if variants.len() * choices.len() > MOST_VARIANTS {
                let message = format!("--set makes more than {MOST_VARIANTS} variants");
                return Err(Failure::Refused(message));
            }
            let vary = |variant: Self| choices.iter().map(move |choice| variant.with(choice));
            variants = variants.into_iter().flat_map(vary).collect::<Result<_, _>>()?;
        }
        Ok(variants)
    }

    fn with(&self, choice: &Choice) -> Result<Self, Failure> {
        let mut variant = self.clone();
        choice.change.apply(&mut variant.setup).map_err(|why| {
            Failure::Refused(format!("{} cannot have {}: {why}", self.source, choice.label))
        })?;
        variant.changes.push(choice.label.clone());
        Ok(variant)
    }

    /// The source and the changes, safe to show.
    pub fn label(&self) -> String {
        format!("{} {}", brief(&self.source, 60), self.changes.join(" ")).trim_end().into()
    }
}
