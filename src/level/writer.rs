//! Writing a level as a file that is tidy to read and to diff.

use std::fmt;

use super::{Level, Stars, notation};
use crate::rules::{Goal, Rules};

/// The text of the level's file. Keys that hold their default are left out.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |text: &str| ron::to_string(text).map_err(|_| fmt::Error);
        writeln!(f, "(\n    name: {},", quoted(&self.name)?)?;
        if let Some(tip) = &self.tip {
            writeln!(f, "    tip: {},", quoted(tip)?)?;
        }
        let (rules, usual) = (rule_entries(&self.setup.rules), rule_entries(&Rules::default()));
        let changed: Vec<String> =
            rules.into_iter().filter(|entry| !usual.contains(entry)).collect();
        if !changed.is_empty() {
            writeln!(f, "    rules: ({}),", changed.join(", "))?;
        }
        writeln!(f, "    board: [")?;
        for row in notation::aligned_rows(&self.plan()) {
            writeln!(f, "        \"{row}\",")?;
        }
        writeln!(f, "    ],")?;
        for (key, limit) in
            [("moves", self.setup.limits.moves), ("seconds", self.setup.limits.seconds)]
        {
            if let Some(limit) = limit {
                writeln!(f, "    {key}: {limit},")?;
            }
        }
        if !self.setup.goals.is_empty() {
            let goals: Vec<String> = self.setup.goals.iter().map(Goal::to_string).collect();
            writeln!(f, "    goals: [{}],", goals.join(", "))?;
        }
        if let Some(Stars { two, three }) = self.stars {
            writeln!(f, "    stars: (two: {two}, three: {three}),")?;
        }
        if let Some(par) = self.par {
            writeln!(f, "    par: {par},")?;
        }
        writeln!(f, ")")
    }
}

fn rule_entries(rules: &Rules) -> [String; 6] {
    let Rules { kinds, min_match, shape, blast_radius, refill, specials } = rules;
    [
        format!("kinds: {kinds}"),
        format!("min_match: {min_match}"),
        format!("shape: {shape:?}"),
        format!("blast_radius: {blast_radius}"),
        format!("refill: {refill}"),
        format!("specials: {specials}"),
    ]
}
