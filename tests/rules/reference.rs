//! The rules on a plain array, written to be obviously right. The bitboards are held equal to it.

use std::collections::BTreeSet;

use blastfall::rules::{Board, Cell, Direction, Move, Rules, Shape, Size, Swap, Tile, Word};

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    size: Size,
    rules: Rules,
    tiles: Vec<Vec<Option<Tile>>>,
}

impl Reference {
    pub fn of<W: Word>(board: &Board<W>, rules: Rules) -> Self {
        let size = board.size();
        let tiles = (0..size.rows)
            .map(|row| size.row(row).map(|cell| board.tile(cell)).collect())
            .collect();
        Self { size, rules, tiles }
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.tiles[usize::from(cell.row)][usize::from(cell.col)]
    }

    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles[usize::from(cell.row)][usize::from(cell.col)] = tile;
    }

    fn next(&self, cell: Cell, way: Direction) -> Option<Cell> {
        cell.toward(way).filter(|&next| self.size.contains(next))
    }

    fn next_alike(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.next(cell, way)
            .filter(|&next| self.tile(cell).is_some() && self.tile(next) == self.tile(cell))
    }

    fn run_length(&self, cell: Cell, way: Direction) -> usize {
        let arm =
            |way| std::iter::successors(Some(cell), |&cell| self.next_alike(cell, way)).count();
        arm(way) + arm(way.opposite()) - 1
    }

    fn is_matched(&self, cell: Cell) -> bool {
        let least = usize::from(self.rules.min_match);
        if self.rules.shape == Shape::Line {
            return self
                .run_length(cell, Direction::Right)
                .max(self.run_length(cell, Direction::Down))
                >= least;
        }
        let (mut group, mut frontier) = (BTreeSet::from([cell]), vec![cell]);
        while let Some(cell) = frontier.pop().filter(|_| group.len() < least) {
            let alike = Direction::ALL.into_iter().filter_map(|way| self.next_alike(cell, way));
            frontier.extend(alike.filter(|&next| group.insert(next)));
        }
        group.len() >= least
    }

    pub fn matched(&self) -> BTreeSet<Cell> {
        self.size.cells().filter(|&cell| self.is_matched(cell)).collect()
    }

    /// Removes the matches and the tiles near them, and returns all that went.
    pub fn explode(&mut self) -> BTreeSet<Cell> {
        let (matched, radius) = (self.matched(), self.rules.blast_radius);
        let near = |a: Cell, b: Cell| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= radius;
        let cleared: BTreeSet<Cell> = (self.size.cells())
            .filter(|&cell| {
                self.tile(cell).is_some() && matched.iter().any(|&centre| near(cell, centre))
            })
            .collect();
        cleared.iter().for_each(|&cell| self.set(cell, None));
        cleared
    }

    /// Returns where each tile started and landed.
    pub fn fall(&mut self) -> Vec<[Cell; 2]> {
        let mut paths = Vec::new();
        for start in self.size.cells().collect::<Vec<_>>().into_iter().rev() {
            let mut cell = start;
            if self.tile(cell).is_some() {
                while let Some(below) =
                    self.next(cell, Direction::Down).filter(|&below| self.tile(below).is_none())
                {
                    self.exchange(cell, below);
                    cell = below;
                }
                paths.push([start, cell]);
            }
        }
        paths
    }

    pub fn exchange(&mut self, a: Cell, b: Cell) {
        let (first, second) = (self.tile(a), self.tile(b));
        self.set(a, second);
        self.set(b, first);
    }

    pub fn legal_moves(&mut self) -> BTreeSet<Move> {
        let mut moves = BTreeSet::new();
        for a in self.size.cells() {
            for way in [Direction::Right, Direction::Down] {
                let Some(b) =
                    self.next(a, way).filter(|&b| self.tile(a).and(self.tile(b)).is_some())
                else {
                    continue;
                };
                self.exchange(a, b);
                if self.is_matched(a) || self.is_matched(b) {
                    moves.insert(Move::Swap(Swap::new(a, b).unwrap()));
                }
                self.exchange(a, b);
            }
        }
        moves
    }
}
