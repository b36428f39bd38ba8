//! Specials: how matches make them, and what each one and each pair clears.

use serde::Serialize;

use super::{
    Board, Cell, Cells,
    Direction::{self, Down, Right},
    Kind, Rules, Shape, Swap, Wide, Word,
    grid::Edges,
};

/// A power that a gem can carry. The gem keeps its kind, and still matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Special {
    RowRocket,
    ColumnRocket,
    Bomb,
    Prism,
}

impl Special {
    pub const ALL: [Self; 4] = [Self::RowRocket, Self::ColumnRocket, Self::Bomb, Self::Prism];
}

/// Which cells hold a special, and which one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Specials<W: Word = Wide> {
    cells: Cells<W>,
    /// The two bits of each special's place in [`Special::ALL`].
    planes: [Cells<W>; 2],
}

impl<W: Word> Specials<W> {
    #[inline(always)]
    pub fn cells(&self) -> Cells<W> {
        self.cells
    }

    #[inline(always)]
    pub fn of(&self, special: Special) -> Cells<W> {
        let [low, high] = Self::filled(self.cells, special).planes;
        self.cells - ((low ^ self.planes[0]) | (high ^ self.planes[1]))
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Special> {
        Special::ALL.into_iter().find(|&special| self.of(special).contains(cell))
    }

    #[inline(always)]
    pub(super) fn filled(cells: Cells<W>, special: Special) -> Self {
        Self {
            cells,
            planes: [cells.when(special as u8 & 1 != 0), cells.when(special as u8 & 2 != 0)],
        }
    }

    /// Writes `other` over whatever was in its cells.
    #[inline(always)]
    pub(super) fn add(&mut self, other: Self) {
        self.cells |= other.cells;
        for (plane, added) in self.planes.iter_mut().zip(other.planes) {
            *plane = (*plane - other.cells) | added;
        }
    }

    #[inline(always)]
    pub(super) fn map<V: Word>(&self, change: impl Fn(Cells<W>) -> Cells<V>) -> Specials<V> {
        Specials {
            cells: change(self.cells),
            planes: [change(self.planes[0]), change(self.planes[1])],
        }
    }
}

/// The specials that go off in one wave, and what they strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Volley<W: Word = Wide> {
    pub fired: Specials<W>,
    /// Two specials that were swapped together, the lesser first.
    pub pair: Option<[Special; 2]>,
    /// Every cell that a special reaches.
    pub struck: Cells<W>,
    /// The gems that a Prism picks out.
    pub picked: Cells<W>,
}

impl<W: Word> Board<W> {
    /// The specials that can fire. A chained one waits to be freed.
    #[inline(always)]
    pub(super) fn live_specials(&self) -> Cells<W> {
        self.specials.cells - self.blockers.holding()
    }

    /// The specials that the matches leave behind, at most one for each group.
    #[inline]
    pub(super) fn specials_made(&self, rules: &Rules, swapped: Cells<W>) -> Specials<W> {
        let (bonds, least) = (self.bonds(), rules.min_match);
        let (across, down) = (bonds.runs(Right, least), bonds.runs(Down, least));
        let earned = [
            (Special::Bomb, across & down),
            (Special::RowRocket, bonds.runs(Right, least + 1)),
            (Special::ColumnRocket, bonds.runs(Down, least + 1)),
        ];
        let any = earned[0].1 | earned[1].1 | earned[2].1;
        let mut made = Specials::default();
        if any.is_empty() {
            return made;
        }
        let prism = (Special::Prism, bonds.runs(Right, least + 2) | bonds.runs(Down, least + 2));
        let joins = match rules.shape {
            Shape::Line => Edges { down: bonds.down & down, right: bonds.right & across },
            Shape::Cluster => bonds,
        };
        for group in joins.groups(any) {
            let best = [prism].into_iter().chain(earned).find(|(_, cause)| cause.overlaps(group));
            let Some((special, cause)) = best else { continue };
            let free = group - self.blockers.holding();
            let places =
                [swapped & free, cause & free, free].into_iter().find(|places| !places.is_empty());
            if let Some(middle) = places.and_then(|places| places.nth((places.len() - 1) / 2)) {
                made.add(Specials::filled(Cells::only(middle), special));
            }
        }
        made
    }

    /// Fires the specials in `lit` and any that `swap` sets off, then every special that they hit.
    ///
    /// All aim at the board as it stands, so the order in which they fire makes no difference.
    #[inline]
    pub(super) fn volley(&self, radius: u8, mut lit: Cells<W>, swap: Option<Swap>) -> Volley<W> {
        let mut volley = Volley::default();
        let mut fired =
            swap.map_or(Cells::NONE, |swap| self.fire_swapped(swap, radius, &mut volley));
        loop {
            lit = ((lit | volley.struck) & self.live_specials()) - fired;
            if lit.is_empty() {
                volley.fired = self.specials.map(|layer| layer & fired);
                return volley;
            }
            fired |= lit;
            for special in Special::ALL {
                let cells = self.specials.of(special) & lit;
                if !cells.is_empty() {
                    self.fire(special, cells, radius, &mut volley);
                }
            }
        }
    }

    fn fire(&self, special: Special, cells: Cells<W>, radius: u8, volley: &mut Volley<W>) {
        match special {
            Special::RowRocket => volley.struck |= self.lanes(cells, Right, radius),
            Special::ColumnRocket => volley.struck |= self.lanes(cells, Down, radius),
            Special::Bomb => volley.struck |= self.grid.spread(cells, radius + 1),
            Special::Prism => {
                let mut waiting = cells;
                while let Some(cell) = waiting.first() {
                    waiting -= self.pick(self.kinds.at(cell), volley);
                }
            }
        }
    }

    /// Fires a pair, or a Prism that was swapped with a plain gem. Returns what it fired.
    #[inline]
    fn fire_swapped(&self, swap: Swap, radius: u8, volley: &mut Volley<W>) -> Cells<W> {
        use Special::{Bomb, Prism};

        let both = Cells::from_iter(swap.cells());
        if !both.overlaps(self.specials.cells) || !(both - self.gems).is_empty() {
            return Cells::NONE;
        }
        let mut ends = swap.cells().map(|cell| (self.specials.at(cell), cell));
        ends.sort();
        let [(lesser, lesser_cell), (greater, greater_cell)] = ends;
        let cross = |width| self.lanes(both, Right, width) | self.lanes(both, Down, width);
        match (lesser, greater) {
            (Some(Prism), _) => {
                volley.picked |= self.gems;
                volley.struck |= self.grid.cells();
            }
            (None, Some(Prism)) => {
                self.pick(self.kinds.at(lesser_cell), volley);
                volley.struck |= Cells::only(greater_cell);
                return Cells::only(greater_cell);
            }
            (None, _) => return Cells::NONE,
            // Every gem of the partner's kind goes off as a small copy of it.
            (Some(partner), Some(Prism)) => {
                let copies =
                    self.pick(self.kinds.at(lesser_cell), volley) - self.blockers.holding();
                let small = if partner == Bomb { radius.saturating_sub(1) } else { 0 };
                self.fire(partner, copies, small, volley);
                self.fire(partner, Cells::only(lesser_cell), radius, volley);
            }
            (Some(Bomb), _) => volley.struck |= self.grid.spread(both, radius + 2),
            (Some(_), Some(Bomb)) => volley.struck |= cross(radius + 1),
            (Some(_), _) => volley.struck |= cross(radius),
        }
        volley.pair = lesser.zip(greater).map(Into::into);
        volley.struck |= both;
        both
    }

    fn pick(&self, kind: Kind, volley: &mut Volley<W>) -> Cells<W> {
        let gems = self.gems_of(kind);
        volley.picked |= gems;
        volley.struck |= gems;
        gems
    }

    /// The lines along `way` through `cells`, and `extra` more on each side. Each ends at a wall.
    #[inline(always)]
    fn lanes(&self, cells: Cells<W>, way: Direction, extra: u8) -> Cells<W> {
        let open = &self.grid.open;
        let starts = (0..extra).fold(cells, |cells, _| open.widen(cells, way.turned()));
        open.ray(starts, way) | open.ray(starts, way.opposite())
    }
}
