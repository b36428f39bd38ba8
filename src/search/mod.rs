//! Looking ahead with the real rules: bots, hints, playtests, the solver and the puzzle generator.
//!
//! Everything here takes the wide [`Game`](crate::rules::Game) or [`Setup`](crate::rules::Setup),
//! and plays it in the narrowest word that holds the board.

mod advice;
mod another;
mod bot;
mod curve;
mod generator;
mod greedy;
mod heat;
mod histogram;
mod judge;
mod outlook;
mod pieces;
mod planner;
mod playtest;
mod sketch;
mod solver;
mod stats;
mod survey;
mod visited;

pub use advice::{MissedChance, hint, missed_chance};
pub use another::{PUZZLE_PARS, another_puzzle};
pub use bot::{Bot, best_move};
pub use curve::{CurvePoint, LONGEST_CURVE, Rate};
pub use generator::{DEFAULT_EFFORT, PuzzleRequest, generate, generate_in_parallel};
pub use heat::Heat;
pub use histogram::Histogram;
pub use judge::MOST_PUZZLE_POSITIONS;
pub use playtest::{Options, play_games};
pub use sketch::{Part, Parts};
pub use solver::{DEFAULT_BUDGET, Solution, solve, survey};
pub use stats::Stats;
pub use survey::{Extent, Headway, MOST_SEARCH_BYTES, Survey};
