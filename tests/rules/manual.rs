//! The examples in the manual of the level format.

use std::collections::BTreeSet;

use blastfall::{
    level::{Level, notation, review},
    rules::Blocker,
};

use crate::common::level;

const MANUAL: &str = include_str!("../../docs/levels.md");

fn examples() -> Vec<Level> {
    let blocks = MANUAL.split("```ron").skip(1);
    blocks.map(|block| level(block.split("```").next().unwrap())).collect()
}

#[test]
fn every_example_loads_and_passes_the_check() {
    for example in examples() {
        assert_eq!(review(&example.setup), [], "{example}");
    }
}

#[test]
fn every_part_and_goal_has_an_example() {
    let examples = examples();
    let parts: BTreeSet<_> = examples.iter().flat_map(Level::parts).collect();
    let others = ["specials", "hole", "wall", "rocket", "bomb", "prism", "relic", "fragile"];
    let blockers = Blocker::ALL.map(|blocker| blocker.traits().name);
    assert_eq!(parts, others.into_iter().chain(blockers).collect());

    let goals = examples.iter().flat_map(|example| &example.setup.goals);
    assert_eq!(
        goals.map(|goal| goal.name()).collect::<BTreeSet<_>>(),
        ["Score", "Collect", "Clear", "Relics", "ClearBoard", "Protect"].into()
    );
}

#[test]
fn every_symbol_is_in_a_table() {
    let tables: String = MANUAL.lines().filter(|line| line.starts_with('|')).collect();
    let contents = notation::CONTENTS.map(|(symbol, _)| symbol);
    for symbol in contents.into_iter().chain(notation::MARKS.map(|(symbol, _)| symbol)) {
        assert!(tables.replace("\\|", "|").contains(&format!("`{symbol}`")), "{symbol}");
    }
}
