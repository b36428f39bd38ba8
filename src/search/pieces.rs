//! What is left to do for a goal, counted in pieces.

use crate::rules::{
    Blocker, Board, Cells, Direction, Game, Goal, Goals, Move, Phase, Progress, Seat, Silent, Word,
};

/// So many points weigh as much as one piece of another goal.
pub(super) const POINTS_FOR_PIECE: f32 = 100.0;
/// The score that a level with nothing to reach is played for: high enough to stay out of reach.
const ENDLESS_POINTS: u64 = 1_000_000;

/// The goals that a bot works toward from this position: the level's, or else more score.
pub(super) fn aims<W: Word>(game: &Game<W>) -> Goals {
    let mut aims: Goals = game.goals().iter().copied().filter(|goal| !goal.protects()).collect();
    if aims.is_empty() {
        aims.push(Goal::Score(game.tally().score.saturating_add(ENDLESS_POINTS)));
    }
    aims
}

/// The gems, hits or rows of falling that `goal` still needs. `count` weighs a set of cells.
#[inline(always)]
pub(super) fn pieces_left<W: Word>(
    game: &Game<W>,
    goal: Goal,
    count: impl Fn(Cells<W>) -> u32,
) -> f32 {
    let board = game.board();
    match goal {
        Goal::Clear(blocker) => hits_to_clear(board, blocker, count) as f32,
        Goal::Relics => rows_to_fall(board, count) as f32,
        _ => match game.progress(goal) {
            Progress::ToGo(left) if matches!(goal, Goal::Score(_)) => {
                left as f32 / POINTS_FOR_PIECE
            }
            Progress::ToGo(left) => left as f32,
            _ => 0.0,
        },
    }
}

/// The hits on `blocker`, and on whatever covers it.
#[inline(always)]
fn hits_to_clear<W: Word>(
    board: &Board<W>,
    blocker: Blocker,
    count: impl Fn(Cells<W>) -> u32,
) -> u32 {
    let cells = board.blockers().of(blocker);
    if blocker.traits().seat == Seat::Under {
        hits_in(board, cells, Blocker::ALL, count)
    } else {
        hits_in(board, cells, [blocker], count)
    }
}

/// A row for each cell that a relic has yet to leave, and the hits on what bars its way.
#[inline(always)]
fn rows_to_fall<W: Word>(board: &Board<W>, count: impl Fn(Cells<W>) -> u32) -> u32 {
    let barring = Blocker::ALL.into_iter().filter(|blocker| blocker.traits().seat != Seat::Under);
    let cost = |relic| {
        let way_down = board.grid().ray(Cells::only(relic), Direction::Down);
        // Under a wall there is no way down, so the relic has to be swapped aside first.
        let detour = if way_down.overlaps(board.grid().exits()) { 0 } else { board.size().rows };
        count(way_down) + hits_in(board, way_down, barring.clone(), &count) + u32::from(detour)
    };
    board.relics().iter().map(cost).sum()
}

/// The hits that `blockers` still need in `cells`.
#[inline(always)]
pub(super) fn hits_in<W: Word>(
    board: &Board<W>,
    cells: Cells<W>,
    blockers: impl IntoIterator<Item = Blocker>,
    count: impl Fn(Cells<W>) -> u32,
) -> u32 {
    let mut hits = 0;
    for blocker in blockers {
        for &layer in board.blockers().layers(blocker) {
            if !layer.overlaps(cells) {
                break;
            }
            hits += count(layer & cells);
        }
    }
    hits
}

/// The game as the preview shows `choice`: its first wave has gone off, and no refill is drawn.
#[inline]
pub(super) fn after_first_wave<W: Word>(game: &Game<W>, choice: Move) -> Game<W> {
    let mut after = game.clone();
    if after.play(choice).is_ok() {
        // Only a relic makes progress by falling.
        after.step_until(&mut Silent, |game| match game.phase() {
            Phase::Falling => game.board().relics().is_empty(),
            phase => phase == Phase::Spawning,
        });
    }
    after
}

/// Whether the game has broken more fragile tiles than it may.
#[inline]
pub(super) fn is_spoilt<W: Word>(game: &Game<W>) -> bool {
    let is_broken = |&goal: &Goal| goal.protects() && game.progress(goal) == Progress::Broken;
    game.goals().iter().any(is_broken)
}
