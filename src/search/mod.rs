//! Looking ahead with the real rules.

mod solver;
mod survey;
mod visited;

pub use solver::{DEFAULT_BUDGET, Solution, solve, survey};
pub use survey::{Extent, Headway, MOST_SEARCH_BYTES, Survey};
