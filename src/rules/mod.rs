//! The rules of the game: plain Rust on bitboards, with no Bevy in sight.
//!
//! A [`Setup`] and a seed make a [`Game`]. [`Game::play`] begins a turn and [`Game::step`] runs one
//! [`Phase`] of it, telling a [`Sink`] what happened. The window steps once for each animation;
//! bots call [`Game::settle`], which is the same steps in a loop.
//!
//! Everything is generic over the [`Word`] that holds a set of cells. The default, [`Wide`], fits
//! every board. A narrower word plays the very same game, faster.

mod blast;
mod blockers;
mod board;
mod bonus;
mod cell;
mod cells;
mod creeper;
mod deal;
mod dice;
mod event;
mod game;
mod goals;
mod gravity;
mod grid;
mod kinds;
mod matching;
mod moves;
mod phase;
mod position;
mod setup;
mod specials;
mod swaps;
mod turn;
mod word;

pub use blast::{MOST_POINTS_FOR_CELL, Wave};
pub use blockers::{Blocker, Blockers, HitBy, Seat, Traits};
pub use board::{Board, Tile};
pub use bonus::{POINTS_FOR_SPARE_MOVE, WELL_AIMED, aim_bonus};
pub use cell::{Cell, Direction, Size};
pub use cells::Cells;
pub use dice::Dice;
pub use event::{Event, Fall, Shuffle, Silent, Sink};
pub use game::{Game, Tally};
pub use goals::{Goal, Goals, Loss, MAX_GOALS, Outcome, Progress};
pub use grid::Grid;
pub use kinds::Kind;
pub use moves::{Move, MoveError, Moves, Swap};
pub use phase::Phase;
pub use position::{FullPosition, GemPosition, Position};
pub use setup::{Limits, Rules, Setup, Shape};
pub use specials::{Special, Specials, Volley};
pub use turn::MAX_WAVES;
pub use word::{Wide, Width, Word};
