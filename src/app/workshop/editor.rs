//! The level being edited, and its history.

use std::{mem, path::PathBuf};

use bevy::prelude::*;

use crate::{
    level::{Content, Level, Plan, Spot},
    rules::{Cell, Goals, Limits, Rules, Setup, Size},
};

/// The level is always one that a file could hold, though it may not be one that can be won.
#[derive(Resource)]
pub struct Editor {
    level: Level,
    past: Vec<Level>,
    future: Vec<Level>,
    /// The level as it was opened or last saved.
    pub(super) saved: Option<Level>,
    pub(super) file: Option<PathBuf>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(blank_level(String::new()), None)
    }
}

pub(super) fn blank_level(name: String) -> Level {
    let plan = Plan::from_fn(Size { rows: 8, cols: 8 }, |_| Spot::default());
    let rules = Rules { kinds: 7, specials: true, ..default() };
    let limits = Limits { moves: Some(20), seconds: None };
    Level::new(
        name,
        Setup { rules, board: plan.board(), dealt: plan.dealt(), limits, goals: Goals::new() },
    )
}

impl Editor {
    pub fn new(level: Level, file: Option<PathBuf>) -> Self {
        Self { saved: Some(level.clone()), level, past: Vec::new(), future: Vec::new(), file }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.level)
    }

    /// Makes a change that one undo takes back. Says whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) -> bool {
        let before = self.level.clone();
        self.amend(change);
        let has_changed = self.level != before;
        if has_changed {
            self.past.push(before);
            self.future.clear();
        }
        has_changed
    }

    /// Adds to the last edit.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Level)) {
        change(&mut self.level);
        // A file may not hold a gem of a kind that is out of play.
        let (plan, kinds) = (self.level.plan(), usize::from(self.level.setup.rules.kinds));
        redraw(&mut self.level, plan.size(), |cell| match plan.spot(cell) {
            spot @ Spot { content: Content::Gem(kind), .. } if kind.index() >= kinds => {
                spot.holding(Content::Dealt)
            }
            spot => spot,
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|level| mem::replace(&mut self.level, level)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|level| mem::replace(&mut self.level, level)));
    }
}

/// Edits the level from a button's deed.
pub(super) fn edit(world: &mut World, change: impl FnOnce(&mut Level)) {
    world.resource_mut::<Editor>().edit(change);
}

pub(super) fn redraw(level: &mut Level, size: Size, spot: impl FnMut(Cell) -> Spot) {
    let plan = Plan::from_fn(size, spot);
    (level.setup.board, level.setup.dealt) = (plan.board(), plan.dealt());
}

/// The board keeps its top left corner, and new cells are dealt at random.
pub(super) fn resize(level: &mut Level, size: Size) {
    let old = level.plan();
    redraw(
        level,
        size,
        |cell| if old.size().contains(cell) { old.spot(cell) } else { Spot::default() },
    );
}
