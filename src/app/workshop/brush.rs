//! What a stroke does to the level.

use std::iter;

use bevy::prelude::*;

use super::editor::redraw;
use crate::{
    level::{
        Content, Level, Mark, Plan, Spot,
        notation::{CONTENTS, MARKS},
    },
    rules::{Cell, Cells, Direction, Kind, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Content(Content),
    /// So many layers of a mark. None takes it off.
    Mark(Mark, u8),
    /// Leaves a random gem, and nothing else.
    Eraser,
}

impl Brush {
    /// A brush for everything that a board can hold.
    pub fn all(kinds: u8) -> impl Iterator<Item = Self> {
        let contents =
            Kind::first(kinds).map(Content::Gem).chain(CONTENTS.map(|(_, content)| content));
        let marks = MARKS.into_iter().flat_map(|(_, mark)| {
            let most = if let Mark::Layer(blocker) = mark { blocker.traits().most_hits } else { 1 };
            (1..=most).map(move |layers| Self::Mark(mark, layers))
        });
        contents.map(Self::Content).chain(marks)
    }

    pub fn applied_to(self, spot: Spot) -> Spot {
        match self {
            Self::Content(content) => spot.holding(content),
            Self::Mark(mark, layers) => {
                let marked = spot.with_mark(mark, layers);
                // A mark that needs a gem brings one.
                if marked.count(mark) == layers {
                    marked
                } else {
                    spot.holding(Content::Dealt).with_mark(mark, layers)
                }
            }
            Self::Eraser => Spot::default(),
        }
    }

    /// A stroke that starts on the brush's own mark takes that mark off.
    pub fn starting_on(self, spot: Spot) -> Self {
        match self {
            Self::Mark(mark, layers) if spot.count(mark) == layers => Self::Mark(mark, 0),
            other => other,
        }
    }
}

/// How strokes are painted.
#[derive(Resource, Clone, Copy)]
pub struct Tools {
    pub brush: Brush,
    pub fills: bool,
    pub mirrors_across: bool,
    pub mirrors_down: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            brush: Brush::Content(Content::Hole),
            fills: false,
            mirrors_across: false,
            mirrors_down: false,
        }
    }
}

impl Tools {
    pub fn paint(self, level: &mut Level, cell: Cell) {
        let plan = level.plan();
        let touched = if self.fills { region(&plan, cell) } else { Cells::only(cell) };
        let cells: Cells =
            touched.iter().flat_map(|cell| self.reflections(cell, plan.size())).collect();
        redraw(level, plan.size(), |cell| {
            if cells.contains(cell) {
                self.brush.applied_to(plan.spot(cell))
            } else {
                plan.spot(cell)
            }
        });
    }

    fn reflections(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        // A wall lies on its cell's far edge, so its reflection belongs to the cell before.
        let flip = |index: u8, side: u8, is_mirrored: bool, wall| {
            let shift = u8::from(matches!(self.brush, Brush::Mark(mark, _) if mark == wall));
            [index, (side - 1 - index).checked_sub(shift).filter(|_| is_mirrored).unwrap_or(index)]
        };
        let rows = flip(cell.row, size.rows, self.mirrors_down, Mark::WallBelow);
        let cols = flip(cell.col, size.cols, self.mirrors_across, Mark::WallRight);
        rows.into_iter().flat_map(move |row| cols.map(|col| Cell::new(row, col)))
    }
}

/// The cells that are like `cell` and joined to it. Walls stop a fill, as they do a blast.
fn region(plan: &Plan, cell: Cell) -> Cells {
    let bare = |spot: Spot| spot.without(Mark::is_wall);
    let (like, grid) =
        (plan.cells_where(|spot| bare(spot) == bare(plan.spot(cell))), *plan.board().grid());
    let grow = |&cells: &Cells| {
        let wider =
            Direction::ALL.into_iter().fold(cells, |all, way| all | (grid.step(cells, way) & like));
        (wider != cells).then_some(wider)
    };
    iter::successors(Some(Cells::only(cell)), grow).last().unwrap_or_default()
}
