//! Faults of design: a level that reads well enough, but can never be played or won.
//!
//! Only what is certain is reported. How hard a level is, is for the bots to say.

use crate::{
    rules::{
        Blocker, Board, Cells, Game, Goal, HitBy, Kind, MAX_WAVES, MOST_POINTS_FOR_CELL, Outcome,
        Seat, Setup, Silent,
    },
    text::{counted, grouped},
};

/// The deals that must all fail before a board is called unplayable.
const DEALS: u64 = 3;

/// One fault of design.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The goal at fault, by its place in the list; `None` for the board.
    pub goal: Option<usize>,
    /// The cells that it concerns, if it can be pinned to some.
    pub cells: Cells,
    pub message: String,
}

/// Everything that plainly stops `setup` from being played and won.
pub fn review(setup: &Setup) -> Vec<Finding> {
    let goals = setup.goals.iter().enumerate().filter_map(|(index, &goal)| {
        let Obstacle { cells, why } = obstacle_to(goal, setup)?;
        Some(Finding { goal: Some(index), cells, message: format!("the goal `{goal}` {why}") })
    });
    unplayable(setup).into_iter().chain(goals).collect()
}

fn unplayable(setup: &Setup) -> Option<Finding> {
    let finding =
        |cells, message: &str| Some(Finding { goal: None, cells, message: message.into() });
    // A deal that must find a safe move fails slowly enough that one must do.
    let is_slow = setup.goals.iter().any(|goal| goal.protects());
    let deals = if is_slow { 1 } else { DEALS };
    let games: Vec<Game> = (0..deals).map(|seed| Game::new(setup, seed)).collect();
    let forced = |game: &Game| game.board().matched(&setup.rules) & setup.dealt;
    if games.iter().all(|game| !forced(game).is_empty()) {
        return finding(
            forced(&games[0]),
            "the board can never be dealt: whichever kind fills a `?`, it makes a match",
        );
    }
    // Without refills a lucky deal is found or not by the same search, so a few seeds still decide.
    let is_stuck = |mut game: Game| {
        game.settle(&mut Silent);
        game.outcome() == Some(Outcome::Stuck)
    };
    if games.into_iter().all(is_stuck) {
        return finding(
            Cells::NONE,
            "the board can never be played: it is stuck before the first move",
        );
    }
    None
}

struct Obstacle {
    cells: Cells,
    why: String,
}

fn obstacle_to(goal: Goal, setup: &Setup) -> Option<Obstacle> {
    let Setup { rules, board, dealt, limits, goals } = setup;
    let at = |cells, why: &str| Some(Obstacle { cells, why: format!("cannot be met: {why}") });
    let never = |why: &str| at(Cells::NONE, why);
    let idle =
        |why: &str| Some(Obstacle { cells: Cells::NONE, why: format!("asks for nothing: {why}") });
    let cells = u64::from(board.grid().cells().len());
    // The opening board may cascade too. Without refills, each wave uses up something on the board.
    let turns = limits.moves.map(|moves| u64::from(moves) + 1);
    let waves = u64::from(MAX_WAVES);
    let has_specials = rules.specials || !board.specials().cells().is_empty();
    match goal {
        Goal::Score(0) | Goal::Collect(_, 0) => idle("it is met before the first move"),
        Goal::Score(target) => {
            let by_moves = turns.map(|turns| turns * cells * waves * (waves + 1) / 2);
            let by_tiles = (!rules.refill).then(|| cells * cells.min(waves) * 2);
            let most = by_moves
                .into_iter()
                .chain(by_tiles)
                .min()?
                .saturating_mul(MOST_POINTS_FOR_CELL.into());
            (target > most)
                .then(|| never(&format!("this level cannot score even {}", grouped(most + 1))))?
        }
        Goal::Collect(kind, _) if !Kind::first(rules.kinds).any(|known| known == kind) => {
            never(&format!("kind `{kind}` is not among this level's {} kinds", rules.kinds))
        }
        Goal::Collect(kind, count) => {
            let on_board = u64::from((board.gems_of(kind) | *dealt).len());
            let most = if rules.refill { turns? * cells * waves } else { on_board };
            (u64::from(count) > most)
                .then(|| never(&format!("at most {} can be cleared", counted(most, "gem"))))?
        }
        Goal::Clear(blocker) if board.blockers().of(blocker).is_empty() => {
            idle(&format!("the board has no {}", blocker.traits().name))
        }
        Goal::Clear(blocker) => {
            let (all, steel) = (board.blockers().of(blocker), needs_special(board));
            let walled_in = all.iter().filter(|&cell| {
                board.grid().room_of(Cells::only(cell)).len() < rules.min_match.into()
            });
            let walled_in: Cells = walled_in.collect();
            if has_specials {
                None
            } else if all.overlaps(steel) {
                at(all & steel, "only a special breaks steel, and the level has none")
            } else {
                (!walled_in.is_empty())
                    .then(|| at(walled_in, "walls keep every match and blast from some of it"))?
            }
        }
        Goal::Relics if board.relics().is_empty() => idle("the board has no relic"),
        Goal::Relics => {
            let trapped = board.relics() - board.grid().room_of(board.grid().exits());
            let floored = board.relics() & above_a_full_row(board, needs_special(board));
            if !trapped.is_empty() {
                at(trapped, "walls cut a relic off from the bottom")
            } else if !has_specials && !floored.is_empty() {
                at(floored, "a row of steel lies under a relic, and the level has no special")
            } else {
                None
            }
        }
        Goal::ClearBoard if rules.refill => {
            never("the board refills, unless `rules` has `refill: false`")
        }
        // Then a gem goes only in a match of its own kind, or to the creeper.
        Goal::ClearBoard if rules.blast_radius == 0 && !has_specials => {
            let is_scarce =
                |gems: &Cells| !gems.is_empty() && (*gems | *dealt).len() < rules.min_match.into();
            let scarce =
                Kind::first(rules.kinds).map(|kind| board.gems_of(kind)).find(is_scarce)?;
            board
                .blockers()
                .of(Blocker::Creeper)
                .is_empty()
                .then(|| at(scarce, "one kind has too few gems for a match, and nothing blasts"))?
        }
        Goal::ClearBoard => None,
        Goal::Protect(_) if board.fragile().is_empty() => idle("the board has no fragile tile"),
        Goal::Protect(spare) if spare >= board.fragile().len() => {
            idle("every fragile tile on the board may break")
        }
        Goal::Protect(_) => {
            let is_endless = limits.moves.or(limits.seconds).is_none();
            let is_alone = goals.iter().all(|goal| goal.protects());
            (is_alone && is_endless)
                .then(|| never("alone it is won at the limit, and the level has none"))?
        }
    }
}

/// The cells that are filled by something that only a special breaks.
fn needs_special(board: &Board) -> Cells {
    let tough = Blocker::ALL.into_iter().filter(|blocker| {
        blocker.traits().hit_by == HitBy::Special && blocker.traits().seat != Seat::Under
    });
    tough.fold(Cells::NONE, |cells, blocker| cells | board.blockers().of(blocker))
}

/// The cells above the lowest row that `blocks` fill from side to side.
fn above_a_full_row(board: &Board, blocks: Cells) -> Cells {
    let size = board.size();
    let floor = (0..size.rows).rfind(|&row| size.row(row).all(|cell| blocks.contains(cell)));
    size.cells().filter(|cell| Some(cell.row) < floor).collect()
}
