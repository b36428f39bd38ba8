//! The planner's judgement of a position: how much work is left in it.
//!
//! Work is measured in gems that would have to be cleared, so that unlike goals can be weighed
//! against each other and against a special in hand. It uses only arithmetic and square roots,
//! which give the same result on every platform.

use super::pieces::{POINTS_FOR_PIECE, aims, hits_in, is_spoilt, pieces_left};
use crate::rules::{Blocker, Cells, Direction, Game, Goal, Goals, Outcome, Special, Word};

/// What a cleared gem scores on average, cascades included.
const POINTS_FOR_GEM: f32 = 30.0;
/// A lost game costs so many turns more than the work that it left undone.
pub(super) const TURNS_FOR_LOSS: f32 = 30.0;

/// The weights for judging the positions that follow from one game.
pub(super) struct Outlook<W: Word> {
    aims: Goals,
    /// The cells that blasts reach from one side only: across, and up or down.
    rims: [Cells<W>; 2],
    /// The work that a usual turn does.
    pub turn: f32,
    cells: f32,
    /// The work that a special in hand is expected to save, in the order of [`Special::ALL`].
    specials: [f32; 4],
}

impl<W: Word> Outlook<W> {
    pub fn new(game: &Game<W>) -> Self {
        let (grid, rules, aims) = (game.board().grid(), game.rules(), aims(game));
        let inner =
            |way: Direction| grid.step(grid.cells(), way) & grid.step(grid.cells(), way.opposite());
        let cells = grid.cells().len() as f32;
        let width = f32::from(2 * rules.blast_radius + 1);
        let turn = (2.0 * width * (width + 2.0)).min(cells);

        let needs_specials = aims.contains(&Goal::Clear(Blocker::Steel));
        let worth = 0.6 * if needs_specials { 2.0 } else { 1.0 };
        let rocket = width * cells.sqrt();
        let bomb = (width + 2.0) * (width + 2.0);
        let prism = 2.5 * cells / f32::from(rules.kinds);
        Self {
            aims,
            rims: [Direction::Right, Direction::Down].map(|way| grid.cells() - inner(way)),
            turn,
            cells,
            specials: [rocket, rocket, bomb, prism].map(|gems| worth * gems.min(cells)),
        }
    }

    /// The work left in `game`. Less is better, and a win is below zero.
    #[inline]
    pub fn work(&self, game: &Game<W>) -> f32 {
        // The length of the vector, unlike a sum, favours the goal that is furthest behind.
        let squares =
            self.aims.iter().map(|&goal| self.work_for(game, goal)).map(|work| work * work);
        let work = squares.sum::<f32>().sqrt();
        if is_spoilt(game) || game.outcome() == Some(Outcome::Stuck) {
            return work + TURNS_FOR_LOSS * self.turn;
        }
        if work == 0.0 {
            return -self.turn;
        }
        // Near the end there is no time left in which to profit from a good board.
        let future = work / (work + 2.0 * self.turn);
        work + future * (self.hindrance(game) - self.help(game))
    }

    #[inline(always)]
    fn work_for(&self, game: &Game<W>, goal: Goal) -> f32 {
        let [sides, ends] = self.rims;
        // A cell weighs 2, on a rim 4, and in a corner 6.
        let by_reach = |cells: Cells<W>| {
            2 * (cells - (sides ^ ends)).len() + 4 * (cells & (sides | ends)).len()
        };
        let pieces = pieces_left(game, goal, by_reach);
        match goal {
            Goal::Score(_) => pieces * (POINTS_FOR_PIECE / POINTS_FOR_GEM),
            Goal::Collect(..) => pieces * f32::from(game.rules().kinds) * 0.8,
            // The fewer pieces are left in their places, the harder each is to hit.
            Goal::Clear(Blocker::Steel) => self.cells * 0.8 * pieces.sqrt(),
            Goal::Clear(_) | Goal::Relics => self.cells * 0.4 * pieces.sqrt(),
            Goal::ClearBoard | Goal::Protect(_) => pieces,
        }
    }

    /// What the specials on the board will save. Two that touch can be fired as a pair.
    #[inline(always)]
    fn help(&self, game: &Game<W>) -> f32 {
        let (grid, specials) = (game.board().grid(), game.board().specials());
        let cells = specials.cells();
        if cells.is_empty() {
            return 0.0;
        }
        let worth = |(special, worth)| specials.of(special).len() as f32 * worth;
        let touching = grid.step(cells, Direction::Down) | grid.step(cells, Direction::Right);
        let pair = if touching.overlaps(cells) { 0.5 * self.specials[0] } else { 0.0 };
        Special::ALL.into_iter().zip(self.specials).map(worth).sum::<f32>() + pair
    }

    /// What cramps later moves: blockers that take up room, and fragile tiles no longer to spare.
    #[inline(always)]
    fn hindrance(&self, game: &Game<W>) -> f32 {
        let (board, blockers) = (game.board(), game.board().blockers());
        let fixed = blockers.filling() | blockers.holding();
        let in_the_way =
            hits_in(board, fixed, [Blocker::Crate, Blocker::Steel, Blocker::Chain], Cells::len);
        let creeping = hits_in(board, fixed, [Blocker::Creeper], Cells::len);
        let spent = game.may_break().map_or(0, |_| game.tally().broken);
        self.turn * (0.03 * in_the_way as f32 + 0.1 * creeping as f32 + 0.1 * spent as f32)
    }
}
