//! What one wave clears, and what it scores.

use super::{Board, Cell, Cells, HitBy, Move, Rules, Specials, Volley, Wide, Word};

const POINTS_FOR_MATCHED: u32 = 30;
const POINTS_FOR_BLASTED: u32 = 10;
const POINTS_FOR_HIT: u32 = 20;
const POINTS_FOR_SPECIAL: u32 = 50;
const POINTS_FOR_RELIC: u32 = 200;
/// No cell gives more in a wave, before the wave's number multiplies it.
pub const MOST_POINTS_FOR_CELL: u32 = POINTS_FOR_RELIC;

/// One explosion of all the matches on a board. The preview shows a turn's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wave<W: Word = Wide> {
    /// Its place in the cascade, from 1.
    pub number: u32,
    pub points: u64,
    pub matched: Cells<W>,
    /// Every cell that a blast or a special reaches, whatever stands there.
    pub area: Cells<W>,
    /// The tiles that are destroyed.
    pub cleared: Cells<W>,
    pub volley: Volley<W>,
    /// The matched gems that stay, as new specials.
    pub made: Specials<W>,
    /// The cells in which a blocker takes a hit.
    pub hits: Cells<W>,
    /// The fragile tiles among the cleared.
    pub broken: Cells<W>,
    /// The fragile tiles that are in the area, and safe because this is a cascade.
    pub shielded: Cells<W>,
    /// The relics that leave by the foot of the board.
    pub delivered: Cells<W>,
}

impl<W: Word> Wave<W> {
    /// The steps, diagonal ones included, from the nearest source of the blast to `cell`.
    pub fn distance_to(&self, cell: Cell) -> u8 {
        let steps = |source: Cell| source.row.abs_diff(cell.row).max(source.col.abs_diff(cell.col));
        (self.matched | self.volley.fired.cells()).iter().map(steps).min().unwrap_or(0)
    }

    #[inline(always)]
    fn scored(mut self) -> Self {
        let (matched, spared) = (self.matched.len(), (self.matched - self.cleared).len_of_few());
        // Worked out from counts that are needed anyway, as counting is much of a wave's cost.
        let blasted = self.cleared.len() + spared - matched - self.broken.len_of_few();
        let points = matched * POINTS_FOR_MATCHED
            + blasted * POINTS_FOR_BLASTED
            + self.hits.len() * POINTS_FOR_HIT
            + self.volley.fired.cells().len_of_few() * POINTS_FOR_SPECIAL
            + self.delivered.len_of_few() * POINTS_FOR_RELIC;
        self.points = u64::from(points) * u64::from(self.number);
        self
    }
}

impl<W: Word> Board<W> {
    /// The wave that a legal `choice` would set off. It draws no refill, and changes nothing.
    #[inline]
    pub fn first_wave(&self, rules: &Rules, choice: Move) -> Wave<W> {
        let mut board = *self;
        if let Move::Swap(swap) = choice {
            board.exchange(swap.cells()[0], swap.cells()[1]);
        }
        board.plan_wave::<true>(rules, board.matched(rules), 1, Some(choice))
    }

    /// Works out the wave that `matched` sets off. `aimed` is the move, for a turn's first wave.
    ///
    /// A board of plain gems gets the same wave, sooner, without `PARTS`.
    #[inline(always)]
    pub(super) fn plan_wave<const PARTS: bool>(
        &self,
        rules: &Rules,
        matched: Cells<W>,
        number: u32,
        aimed: Option<Move>,
    ) -> Wave<W> {
        let area = self.grid.spread(matched, rules.blast_radius);
        let plain = Wave { number, matched, area, cleared: area & self.gems, ..Wave::default() };
        if PARTS { self.with_parts(plain, rules, aimed) } else { plain }.scored()
    }

    /// Widens a plain wave by the specials that it fires, and settles what each part makes of it.
    #[inline(always)]
    fn with_parts(&self, mut wave: Wave<W>, rules: &Rules, aimed: Option<Move>) -> Wave<W> {
        let moved = aimed.map_or(Cells::NONE, |choice| Cells::from_iter(choice.cells()));
        // A cascade's plain blasts light no special, so specials stay the player's to aim.
        let (lit, swap) = match aimed {
            Some(Move::Swap(swap)) => (wave.area, Some(swap)),
            Some(Move::Fire(_)) => (moved, None),
            None => (wave.matched, None),
        };
        if self.live_specials().overlaps(lit | moved) {
            wave.volley = self.volley(rules.blast_radius, lit, swap);
        }
        if rules.specials && wave.matched.len() > rules.min_match.into() {
            wave.made = self.specials_made(rules, moved);
        }
        wave.area = (wave.area | wave.volley.struck) & self.grid.cells();

        wave.broken = (wave.area & self.fragile).when(aimed.is_some());
        wave.shielded = (wave.area & self.fragile) - wave.broken;
        wave.delivered = self.leaving_relics();
        let unlit = self.specials.cells() - wave.volley.fired.cells();
        let survivors = unlit | wave.made.cells() | self.blockers.holding();
        wave.cleared = ((wave.area & self.gems) - survivors) | wave.broken;
        wave.hits = self.blockers.select(|blocker| match blocker.hit_by {
            HitBy::Clear => wave.cleared | wave.made.cells(),
            HitBy::Blast => wave.area,
            HitBy::BlastOrNeighbour => wave.area | self.grid.open.around(wave.matched),
            HitBy::Special => wave.volley.struck,
        });
        wave
    }

    #[inline(always)]
    pub(super) fn apply_wave<const PARTS: bool>(&mut self, wave: &Wave<W>) {
        self.remove_tiles(wave.cleared | wave.delivered);
        if PARTS {
            self.specials.add(wave.made);
            self.blockers.hit(wave.hits);
        }
    }
}
