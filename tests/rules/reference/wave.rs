//! One wave: what its blasts and specials reach, and what each cell makes of that.

use std::collections::BTreeMap;

use blastfall::rules::{
    Blocker, Cell, Cells,
    Direction::{self, Down, Left, Right, Up},
    Move,
    Special::{self, Bomb, ColumnRocket, Prism, RowRocket},
    Tile, Wave, Word,
};

use super::{Reference, Set};

/// What a [`Wave`] says, in plain sets.
#[derive(Debug, Default, PartialEq)]
pub struct Effects {
    pub points: u64,
    pub matched: Set,
    pub area: Set,
    pub fired: Set,
    pub made: BTreeMap<Cell, Special>,
    pub cleared: Set,
    pub hits: Set,
    pub broken: Set,
    pub shielded: Set,
    pub delivered: Set,
}

impl Effects {
    pub fn of<W: Word>(wave: &Wave<W>) -> Self {
        let set = |cells: Cells<W>| cells.iter().collect();
        Self {
            points: wave.points,
            matched: set(wave.matched),
            area: set(wave.area),
            fired: set(wave.volley.fired.cells()),
            made: wave.made.cells().iter().map(|c| (c, wave.made.at(c).unwrap())).collect(),
            cleared: set(wave.cleared),
            hits: set(wave.hits),
            broken: set(wave.broken),
            shielded: set(wave.shielded),
            delivered: set(wave.delivered),
        }
    }
}

impl Reference {
    /// The wave that is due. `aimed` is the move just made, if this is its first wave.
    pub fn wave(&self, number: u32, aimed: Option<Move>) -> Effects {
        let matched = self.matched();
        let blast = self.spread(matched.clone(), self.rules.blast_radius);
        let (fired, struck) = match aimed {
            Some(Move::Fire(cell)) => self.chain_reaction(Set::from([cell]), Default::default()),
            Some(Move::Swap(swap)) => {
                self.chain_reaction(blast.clone(), self.swapped(swap.cells()))
            }
            None => self.chain_reaction(matched.clone(), Default::default()),
        };
        let mut wave = Effects {
            area: blast.union(&struck).copied().filter(|&cell| !self[cell].is_hole).collect(),
            made: self.specials_made(&aimed.map_or(Vec::new(), |choice| choice.cells().into())),
            delivered: self.arrived_relics(),
            matched,
            fired,
            ..Effects::default()
        };
        for cell in self.size.cells() {
            let (square, is_reached) = (self[cell], wave.area.contains(&cell));
            let is_made = wave.made.contains_key(&cell);
            let is_cleared = is_reached
                && match square.tile {
                    Some(Tile::Gem(..)) if square.is_chained || is_made => false,
                    Some(Tile::Gem(_, special)) => special.is_none() || wave.fired.contains(&cell),
                    Some(Tile::Fragile) => aimed.is_some(),
                    Some(Tile::Relic) | None => false,
                };
            let is_hit = square.top_blocker().is_some_and(|blocker| match blocker {
                Blocker::Ice => is_cleared || is_made,
                Blocker::Chain => is_reached,
                Blocker::Steel => struck.contains(&cell),
                Blocker::Crate | Blocker::Creeper => {
                    is_reached || self.neighbours(cell).any(|next| wave.matched.contains(&next))
                }
            });
            let is_fragile = is_reached && square.tile == Some(Tile::Fragile);
            wave.cleared.extend(is_cleared.then_some(cell));
            wave.hits.extend(is_hit.then_some(cell));
            wave.broken.extend((is_fragile && is_cleared).then_some(cell));
            wave.shielded.extend((is_fragile && !is_cleared).then_some(cell));
        }
        let blasted = &(&wave.cleared - &wave.matched) - &wave.broken;
        let points = 30 * wave.matched.len()
            + 10 * blasted.len()
            + 20 * wave.hits.len()
            + 50 * wave.fired.len()
            + 200 * wave.delivered.len();
        Effects { points: points as u64 * u64::from(number), ..wave }
    }

    pub fn apply(&mut self, wave: &Effects) {
        for &cell in wave.cleared.union(&wave.delivered) {
            self[cell].tile = None;
        }
        for (&cell, &special) in &wave.made {
            self[cell].tile = self[cell].kind().map(|kind| Tile::Gem(kind, Some(special)));
        }
        for &cell in &wave.hits {
            let square = &mut self[cell];
            match square.block {
                Some((block, hits)) => square.block = (hits > 1).then_some((block, hits - 1)),
                None if square.is_chained => square.is_chained = false,
                None => square.ice -= 1,
            }
        }
    }

    /// `cells`, and all within so many steps. A diagonal step is two straight ones, in either order.
    fn spread(&self, mut cells: Set, steps: u8) -> Set {
        let mut edge: Vec<Cell> = cells.iter().copied().collect();
        for _ in 0..steps {
            for cell in std::mem::take(&mut edge) {
                for way in Direction::ALL {
                    let Some(next) = self.next(cell, way) else { continue };
                    let corners = [way.turned(), way.turned().opposite()];
                    let corners = corners.into_iter().filter_map(|turn| self.next(next, turn));
                    edge.extend(corners.chain([next]).filter(|&cell| cells.insert(cell)));
                }
            }
        }
        cells
    }

    fn lanes(&self, cell: Cell, way: Direction, extra: u8) -> Set {
        let sides = if way == Right { [Up, Down] } else { [Left, Right] };
        let starts =
            sides.into_iter().flat_map(|side| self.ray(cell, side).take(1 + extra as usize));
        starts
            .flat_map(|start| self.ray(start, way).chain(self.ray(start, way.opposite())))
            .collect()
    }

    fn kin_of(&self, cell: Cell) -> Set {
        self.cells_where(|square| square.kind() == self[cell].kind())
    }

    fn reach(&self, special: Special, cell: Cell, radius: u8) -> Set {
        match special {
            RowRocket => self.lanes(cell, Right, radius),
            ColumnRocket => self.lanes(cell, Down, radius),
            Bomb => self.spread(Set::from([cell]), radius + 1),
            Prism => self.kin_of(cell),
        }
    }

    /// The specials that a swap sets off by itself, and what they strike.
    fn swapped(&self, [a, b]: [Cell; 2]) -> (Set, Set) {
        let (both, radius) = (Set::from([a, b]), self.rules.blast_radius);
        let [a, b] = if self[b].special() == Some(Prism) { [b, a] } else { [a, b] };
        let cross = |extra| -> Set {
            let lines = [(a, Right), (a, Down), (b, Right), (b, Down)];
            lines.into_iter().flat_map(|(cell, way)| self.lanes(cell, way, extra)).collect()
        };
        let struck = match (self[a].special(), self[b].special()) {
            (Some(Prism), None) if self[b].kind().is_some() => {
                return (Set::from([a]), &self.kin_of(b) | &both);
            }
            (None, _) | (_, None) => return Default::default(),
            (Some(Prism), Some(Prism)) => self.size.cells().collect(),
            (Some(Prism), Some(partner)) => {
                let small = if partner == Bomb { radius.saturating_sub(1) } else { 0 };
                let copies = self.kin_of(b).into_iter().filter(|&cell| !self[cell].is_chained);
                let small_blasts = copies.flat_map(|cell| self.reach(partner, cell, small));
                small_blasts.chain(self.kin_of(b)).chain(self.reach(partner, b, radius)).collect()
            }
            (Some(Bomb), Some(Bomb)) => self.spread(both.clone(), radius + 2),
            (Some(Bomb), _) | (_, Some(Bomb)) => cross(radius + 1),
            _ => cross(radius),
        };
        let struck = &struck | &both;
        (both, struck)
    }

    /// Fires, one at a time, the specials in `lit` and every special that another strikes.
    fn chain_reaction(&self, lit: Set, (mut fired, mut struck): (Set, Set)) -> (Set, Set) {
        let mut waiting: Vec<Cell> = lit.union(&struck).copied().collect();
        while let Some(cell) = waiting.pop() {
            if let Some(special) = self[cell].special()
                && !self[cell].is_chained
                && fired.insert(cell)
            {
                let reached = self.reach(special, cell, self.rules.blast_radius);
                waiting.extend(reached.into_iter().filter(|&cell| struck.insert(cell)));
            }
        }
        (fired, struck)
    }
}
