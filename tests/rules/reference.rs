//! The rules on a plain array, written to be obviously right. The bitboards are held equal to it.

mod matching;
mod referee;
mod wave;

use std::{
    collections::BTreeSet,
    ops::{Index, IndexMut},
};

use blastfall::rules::{Blocker, Board, Cell, Direction, Kind, Rules, Size, Special, Tile, Word};
pub use referee::Referee;
pub use wave::Effects;

pub type Set = BTreeSet<Cell>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub tile: Option<Tile>,
    /// A crate, steel or creeper, and the hits that it needs.
    pub block: Option<(Blocker, u8)>,
    pub is_chained: bool,
    ice: u8,
    is_hole: bool,
    has_wall_right: bool,
    has_wall_below: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    size: Size,
    rules: Rules,
    squares: Vec<Vec<Square>>,
}

impl Index<Cell> for Reference {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[usize::from(cell.row)][usize::from(cell.col)]
    }
}

impl IndexMut<Cell> for Reference {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[usize::from(cell.row)][usize::from(cell.col)]
    }
}

impl Square {
    pub fn kind(self) -> Option<Kind> {
        if let Some(Tile::Gem(kind, _)) = self.tile { Some(kind) } else { None }
    }

    pub fn special(self) -> Option<Special> {
        if let Some(Tile::Gem(_, special)) = self.tile { special } else { None }
    }

    pub fn is_loose_gem(self) -> bool {
        self.kind().is_some() && !self.is_chained
    }

    pub fn is_vacant(self) -> bool {
        !self.is_hole && self.tile.is_none() && self.block.is_none()
    }

    fn is_loose(self) -> bool {
        self.tile.is_some() && !self.is_chained
    }

    fn is_fixed(self) -> bool {
        self.block.is_some() || self.is_chained
    }

    fn hits_needed(self, blocker: Blocker) -> u8 {
        match (blocker, self.block) {
            (Blocker::Ice, _) => self.ice,
            (Blocker::Chain, _) => self.is_chained.into(),
            (_, Some((block, hits))) if block == blocker => hits,
            _ => 0,
        }
    }

    /// The blocker that a hit would land on.
    fn top_blocker(self) -> Option<Blocker> {
        (self.block.map(|(block, _)| block))
            .or(self.is_chained.then_some(Blocker::Chain))
            .or((self.ice > 0).then_some(Blocker::Ice))
    }
}

impl Reference {
    pub fn of<W: Word>(board: &Board<W>, rules: Rules) -> Self {
        let square = |cell| {
            let hits = |blocker| board.blockers().hits_at(blocker, cell);
            let blocks = [Blocker::Crate, Blocker::Steel, Blocker::Creeper];
            Square {
                tile: board.tile(cell),
                block: blocks.into_iter().map(|block| (block, hits(block))).find(|b| b.1 > 0),
                is_chained: hits(Blocker::Chain) > 0,
                ice: hits(Blocker::Ice),
                is_hole: !board.grid().cells().contains(cell),
                has_wall_right: board.grid().has_wall(cell, Direction::Right),
                has_wall_below: board.grid().has_wall(cell, Direction::Down),
            }
        };
        let size = board.size();
        let squares = (0..size.rows).map(|row| size.row(row).map(square).collect()).collect();
        Self { size, rules, squares }
    }

    pub fn cells_where(&self, test: impl Fn(Square) -> bool) -> Set {
        self.size.cells().filter(|&cell| test(self[cell])).collect()
    }

    /// The neighbour that way, hole or not, unless a wall or the edge is in between.
    fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = cell.toward(way).filter(|&next| self.size.contains(next))?;
        let is_walled = match way {
            Direction::Right => self[cell].has_wall_right,
            Direction::Left => self[next].has_wall_right,
            Direction::Down => self[cell].has_wall_below,
            Direction::Up => self[next].has_wall_below,
        };
        (!is_walled).then_some(next)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.next(cell, way))
    }

    /// `cell`, and all that lies straight on from it up to a wall.
    fn ray(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| self.next(cell, way))
    }

    pub fn exchange(&mut self, a: Cell, b: Cell) {
        (self[a].tile, self[b].tile) = (self[b].tile, self[a].tile);
    }

    /// Returns where each tile started and landed.
    pub fn fall(&mut self) -> Vec<[Cell; 2]> {
        let mut paths = Vec::new();
        for start in self.cells_where(|square| square.tile.is_some()).into_iter().rev() {
            let below = self.ray(start, Direction::Down).skip(1).filter(|&c| !self[c].is_hole);
            let lowest = below.take_while(|&cell| self[cell].is_vacant()).last();
            let end = lowest.filter(|_| self[start].is_loose()).unwrap_or(start);
            self.exchange(start, end);
            paths.push([start, end]);
        }
        paths
    }

    /// The row from which a new gem falls into `cell`. With none, it grows in place.
    pub fn inlet_above(&self, cell: Cell) -> Option<u8> {
        let top = (0..=cell.row).find(|&row| !self[Cell::new(row, cell.col)].is_hole)?;
        let way_down = self.ray(Cell::new(top, cell.col), Direction::Down);
        way_down.take_while(|&c| !self[c].is_fixed()).any(|c| c == cell).then_some(top)
    }

    /// The relics that have no cell beneath them.
    pub fn arrived_relics(&self) -> Set {
        let is_lowest = |cell: &Cell| {
            (cell.row + 1..self.size.rows).all(|row| self[Cell::new(row, cell.col)].is_hole)
        };
        let relics = self.cells_where(|square| square.tile == Some(Tile::Relic));
        relics.into_iter().filter(is_lowest).collect()
    }

    pub fn creeper_prey(&self) -> Set {
        let creeper = self.cells_where(|square| square.hits_needed(Blocker::Creeper) > 0);
        let beside = creeper.into_iter().flat_map(|cell| self.neighbours(cell));
        beside.filter(|&c| self[c].is_loose_gem() && self[c].special().is_none()).collect()
    }
}
