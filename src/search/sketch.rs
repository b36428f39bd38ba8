//! Filling in a sketch of a puzzle at random, and taking parts out again.

use crate::{
    level::{Content, Mark, Plan, Spot},
    rules::{Blocker, Board, Cell, Cells, Dice, Direction, Kind, Rules, Setup, Special, Tile},
};

/// The kinds drawn for a cell before it is left in a match, which spoils the board.
const DRAWS_FOR_CELL: u32 = 12;

/// How many of each part to add to a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// Each is one cell long.
    pub walls: u8,
    pub crates: u8,
    pub specials: u8,
}

/// A family of parts that puzzles use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Walls,
    Crates,
    Specials,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Walls, Self::Crates, Self::Specials];

    /// `board` without this part, if it has any. A crate leaves a hole, which gems fall through.
    pub fn taken_from(self, board: &Board) -> Option<Board> {
        let plan = Plan::of(board, Cells::NONE);
        let stripped = Plan::from_fn(plan.size(), |cell| self.strip(plan.spot(cell)));
        (stripped != plan).then(|| stripped.board())
    }

    fn strip(self, spot: Spot) -> Spot {
        match (self, spot.content) {
            (Self::Crates, Content::Block(Blocker::Crate, _)) => spot.holding(Content::Hole),
            (Self::Crates, _) => spot,
            (Self::Walls, _) => spot.without(Mark::is_wall),
            (Self::Specials, _) => spot.without(|mark| matches!(mark, Mark::Special(_))),
        }
    }
}

/// A sketch with its parts placed and all its gems chosen.
///
/// It draws its own gems, so that a faster way to deal a game does not change any puzzle.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub board: Board,
    rules: Rules,
    /// The gems whose kinds may change.
    open: Cells,
}

impl Draft {
    /// `None` if the sketch has no room for the parts.
    pub fn new(sketch: &Setup, parts: Parts, dice: &mut Dice) -> Option<Self> {
        let plan = with_walls(Plan::of(&sketch.board, sketch.dealt), parts.walls, dice)?;
        let mut draft = Self { board: plan.board(), rules: sketch.rules, open: sketch.dealt };
        let mut bare =
            plan.dealt() - draft.board.specials().cells() - draft.board.blockers().holding();
        let mut take = |dice: &mut Dice| any_of(bare, dice).inspect(|&at| bare -= Cells::only(at));
        for _ in 0..parts.crates {
            let cell = take(dice)?;
            draft.open -= Cells::only(cell);
            draft.board.put_blocker(cell, Blocker::Crate, 1 + dice.below(2) as u8);
        }
        for _ in 0..parts.specials {
            let cell = take(dice)?;
            let special = Special::ALL[dice.below(Special::ALL.len() as u32) as usize];
            draft.board.put_special(cell, special);
        }
        Some(draft.redrawn(dice))
    }

    /// The draft with all its gems drawn again.
    pub fn redrawn(mut self, dice: &mut Dice) -> Self {
        for cell in self.open.iter() {
            self.draw_gem(cell, dice);
        }
        self
    }

    /// The draft with up to two gems drawn again.
    pub fn changed(mut self, dice: &mut Dice) -> Self {
        for _ in 0..2 {
            if let Some(cell) = any_of(self.open, dice) {
                self.draw_gem(cell, dice);
            }
        }
        self
    }

    fn draw_gem(&mut self, cell: Cell, dice: &mut Dice) {
        let (kinds, special) = (self.rules.kinds, self.board.specials().at(cell));
        for _ in 0..DRAWS_FOR_CELL {
            let Some(kind) = Kind::first(kinds).nth(dice.below(kinds.into()) as usize) else {
                return;
            };
            self.board.put(cell, Tile::Gem(kind, special));
            if !self.board.matched(&self.rules).contains(cell) {
                return;
            }
        }
    }
}

fn any_of(cells: Cells, dice: &mut Dice) -> Option<Cell> {
    cells.nth(dice.below(cells.len()))
}

/// `plan` with `count` more walls, each between two of its cells.
fn with_walls(plan: Plan, count: u8, dice: &mut Dice) -> Option<Plan> {
    let cells = plan.cells_where(|spot| spot.content != Content::Hole);
    let is_cell = |cell| plan.size().contains(cell) && cells.contains(cell);
    let sides = [(Direction::Down, Mark::WallBelow), (Direction::Right, Mark::WallRight)];
    let mut gaps = Vec::new();
    for cell in cells.iter() {
        for (side, wall) in sides {
            if cell.toward(side).is_some_and(is_cell) && plan.spot(cell).count(wall) == 0 {
                gaps.push((cell, wall));
            }
        }
    }
    let mut take =
        |_| (!gaps.is_empty()).then(|| gaps.swap_remove(dice.below(gaps.len() as u32) as usize));
    let walls: Vec<_> = (0..count).map(&mut take).collect::<Option<_>>()?;
    Some(Plan::from_fn(plan.size(), |cell| {
        let mut spot = plan.spot(cell);
        for &(_, wall) in walls.iter().filter(|(at, _)| *at == cell) {
            spot.add(wall).expect("a wall fits any spot");
        }
        spot
    }))
}
