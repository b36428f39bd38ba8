//! Making a board playable: the first deal, and the reshuffle of a dead board.

use arrayvec::ArrayVec;

use super::{Board, Cell, Cells, Dice, Kind, Moves, Rules, Size, Word, kinds::Kinds};

/// The draws that a deal may take, times the board's cells. Small boards need the most: five of
/// eight kinds in a line on 3×5 takes about 200 draws.
const DEAL_EFFORT: u32 = 300_000;
/// A gap's neighbours can rule out every kind, so each so many draws they make way.
const DRAWS_BEFORE_MAKING_WAY: u32 = 8;
/// The arrangements of a dead board's own gems that are tried before new ones are dealt.
const SHUFFLE_TRIES: u32 = 200;
const MOST_CELLS: usize = (*Size::SIDES.end() as usize).pow(2);

impl<W: Word> Board<W> {
    /// Fills `vacant` with gems, all kinds equally likely.
    #[inline(always)]
    pub(super) fn fill(&mut self, vacant: Cells<W>, rules: &Rules, dice: &mut Dice) {
        self.add_gems(vacant, Kinds::random(vacant, rules.kinds, self.size(), dice));
    }

    /// Whether some legal move breaks no more than `may_break` fragile tiles.
    #[inline(always)]
    pub(super) fn has_safe_move(
        &self,
        rules: &Rules,
        legal: &Moves<W>,
        may_break: Option<u32>,
    ) -> bool {
        match may_break {
            None => !legal.is_empty(),
            Some(spare) => {
                legal.iter().any(|choice| self.first_wave(rules, choice).broken.len() <= spare)
            }
        }
    }

    /// Gives `cells` gems that are in no match, such that the board is `playable`.
    ///
    /// When it finds no such deal it returns `false`, with the cells filled all the same.
    pub(super) fn deal(
        &mut self,
        cells: Cells<W>,
        rules: &Rules,
        dice: &mut Dice,
        playable: impl Fn(&Self) -> bool,
    ) -> bool {
        let mut pending = cells;
        let mut fallback = None;
        for draw in 1..=DEAL_EFFORT / self.grid.cells().len().max(9) {
            // Only the kinds are drawn again: a special stays in its cell.
            self.gems -= pending;
            self.kinds = self.kinds.map(|plane| plane - pending);
            self.fill(pending, rules, dice);
            let culprits = if draw % DRAWS_BEFORE_MAKING_WAY == 0 { cells } else { pending };
            pending = self.matched(rules) & culprits;
            if pending.is_empty() {
                if playable(self) {
                    return true;
                }
                if cells.is_empty() {
                    break;
                }
                fallback.get_or_insert(*self);
                pending = cells;
            }
        }
        *self = fallback.unwrap_or(*self);
        false
    }

    /// Rearranges the loose gems, or failing that deals them afresh, until the board is `playable`.
    ///
    /// When neither works it returns `false` and leaves the board as it was.
    pub(super) fn reshuffle(
        &mut self,
        rules: &Rules,
        dice: &mut Dice,
        playable: impl Fn(&Self) -> bool,
    ) -> bool {
        let mut board = *self;
        let loose = self.gems & self.loose_tiles();
        let found = board.permute(loose, rules, dice, &playable)
            || board.deal(loose, rules, dice, &playable);
        if found {
            *self = board;
        }
        found
    }

    /// Whether some arrangement of these gems might offer a move. On a small board, often none does.
    fn could_be_played(&self, rules: &Rules) -> bool {
        let is_plentiful = |kind| self.gems_of(kind).len() >= rules.min_match.into();
        !self.specials.cells().is_empty() || Kind::first(Kind::COUNT).any(is_plentiful)
    }

    fn permute(
        &mut self,
        loose: Cells<W>,
        rules: &Rules,
        dice: &mut Dice,
        playable: impl Fn(&Self) -> bool,
    ) -> bool {
        if !self.could_be_played(rules) {
            return false;
        }
        let places: ArrayVec<Cell, MOST_CELLS> = loose.iter().collect();
        let mut restless = loose;
        for _ in 0..SHUFFLE_TRIES {
            for cell in restless.iter() {
                self.exchange(cell, places[dice.below(places.len() as u32) as usize]);
            }
            // Moving just the matched gems again mends an arrangement faster than starting over.
            restless = self.matched(rules) & loose;
            if restless.is_empty() {
                if playable(self) {
                    return true;
                }
                restless = loose;
            }
        }
        false
    }
}
