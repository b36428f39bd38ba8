//! Matches, the specials that they make, and the legal moves.

use std::collections::{BTreeMap, BTreeSet};

use blastfall::rules::{
    Cell,
    Direction::{self, Down, Right},
    Move, Shape, Special,
};

use super::{Reference, Set};

impl Reference {
    fn next_alike(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let kind = self[cell].kind()?;
        self.next(cell, way).filter(|&next| self[next].kind() == Some(kind))
    }

    /// Whether `cell` is in a run along `way` that is `extra` longer than the least match, or more.
    fn is_in_run(&self, cell: Cell, way: Direction, extra: u8) -> bool {
        let arm = |way| std::iter::successors(Some(cell), |&c| self.next_alike(c, way)).count();
        arm(way) + arm(way.opposite()) > usize::from(self.rules.min_match + extra)
    }

    /// A cluster, or the runs that cross each other. The search stops once it has `enough` cells.
    fn group(&self, cell: Cell, enough: usize) -> Set {
        let (mut group, mut frontier) = (Set::from([cell]), vec![cell]);
        while let Some(cell) = frontier.pop().filter(|_| group.len() < enough) {
            let ways = (Direction::ALL.into_iter())
                .filter(|&way| self.rules.shape == Shape::Cluster || self.is_in_run(cell, way, 0));
            let alike = ways.filter_map(|way| self.next_alike(cell, way));
            frontier.extend(alike.filter(|&next| group.insert(next)));
        }
        group
    }

    fn is_matched(&self, cell: Cell) -> bool {
        let least = self.rules.min_match.into();
        match self.rules.shape {
            Shape::Line => self.is_in_run(cell, Right, 0) || self.is_in_run(cell, Down, 0),
            Shape::Cluster => self.group(cell, least).len() >= least,
        }
    }

    pub fn matched(&self) -> Set {
        self.size.cells().filter(|&cell| self.is_matched(cell)).collect()
    }

    pub(super) fn specials_made(&self, swapped: &[Cell]) -> BTreeMap<Cell, Special> {
        let mut made = BTreeMap::new();
        let mut unseen = if self.rules.specials { self.matched() } else { Set::new() };
        while let Some(&cell) = unseen.first() {
            let group = self.group(cell, usize::MAX);
            made.extend(self.special_for(&group, swapped));
            unseen = &unseen - &group;
        }
        made
    }

    fn special_for(&self, group: &Set, swapped: &[Cell]) -> Option<(Cell, Special)> {
        let earns = |cell, special| match special {
            Special::Prism => self.is_in_run(cell, Right, 2) || self.is_in_run(cell, Down, 2),
            Special::Bomb => self.is_in_run(cell, Right, 0) && self.is_in_run(cell, Down, 0),
            Special::RowRocket => self.is_in_run(cell, Right, 1),
            Special::ColumnRocket => self.is_in_run(cell, Down, 1),
        };
        let special = [Special::Prism, Special::Bomb, Special::RowRocket, Special::ColumnRocket]
            .into_iter()
            .find(|&special| group.iter().any(|&cell| earns(cell, special)))?;
        let middle_of = |fits: &dyn Fn(Cell) -> bool| {
            let mut places: Vec<Cell> =
                group.iter().copied().filter(|&c| !self[c].is_chained && fits(c)).collect();
            places.sort_by_key(|cell| (cell.col, cell.row));
            places.get(places.len().checked_sub(1)? / 2).copied()
        };
        let place = middle_of(&|cell| swapped.contains(&cell))
            .or(middle_of(&|cell| earns(cell, special)))
            .or(middle_of(&|_| true))?;
        Some((place, special))
    }

    pub fn legal_moves(&self) -> BTreeSet<Move> {
        let (mut moves, mut trial) = (BTreeSet::new(), self.clone());
        for a in self.size.cells().filter(|&cell| self[cell].is_loose()) {
            moves.extend(self[a].special().map(|_| Move::Fire(a)));
            let partners = [Right, Down].into_iter().filter_map(|way| self.next(a, way));
            for b in partners.filter(|&cell| self[cell].is_loose()) {
                let needs_no_match = match (self[a].special(), self[b].special()) {
                    (Some(_), Some(_)) => true,
                    (Some(Special::Prism), None) => self[b].kind().is_some(),
                    (None, Some(Special::Prism)) => self[a].kind().is_some(),
                    _ => false,
                };
                trial.exchange(a, b);
                if needs_no_match || trial.is_matched(a) || trial.is_matched(b) {
                    moves.insert(Move::between(a, b).unwrap());
                }
                trial.exchange(a, b);
            }
        }
        moves
    }
}
