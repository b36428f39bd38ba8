//! The positions that a search has met, in order, and how it got to each.

use std::hash::Hash;

use indexmap::{IndexMap, map::Entry};
use rustc_hash::FxBuildHasher;

use crate::rules::Move;

/// Most searches fit in this, and so never pay for growing.
const USUAL_POSITIONS: usize = 896;
/// The most that the map keeps for a position beside it: its hash, and its share of the table.
const OVERHEAD: usize = 4 * size_of::<usize>();

/// A move, and the index of the position that it is played in.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: u32,
    pub choice: Move,
}

struct Visit {
    /// `None` for the start.
    reached_by: Option<Step>,
    /// How many shortest sequences of moves lead here.
    routes: u32,
}

/// The search's queue and its set of seen positions in one, so that each is stored once.
pub(super) struct Visited<P>(IndexMap<P, Visit, FxBuildHasher>);

impl<P: Eq + Hash> Visited<P> {
    pub fn new(start: P) -> Self {
        let mut visits = IndexMap::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
        visits.insert(start, Visit { reached_by: None, routes: 1 });
        Self(visits)
    }

    /// How many positions fit in `bytes`.
    pub fn room_in(bytes: usize) -> u32 {
        (bytes / (size_of::<(P, Visit)>() + OVERHEAD)) as u32
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    pub fn position(&self, index: u32) -> &P {
        self.0.get_index(index as usize).expect("the search has met this position").0
    }

    #[inline(always)]
    pub fn routes(&self, index: u32) -> u32 {
        self.0[index as usize].routes
    }

    /// Records that `step` leads to `position`. Those from index `deepest` on are as deep as it.
    #[inline(always)]
    pub fn arrive(&mut self, position: P, step: Step, deepest: u32) {
        let routes = self.routes(step.from);
        match self.0.entry(position) {
            Entry::Vacant(new) => _ = new.insert(Visit { reached_by: Some(step), routes }),
            Entry::Occupied(known) if known.index() >= deepest as usize => {
                let known = known.into_mut();
                known.routes = known.routes.saturating_add(routes);
            }
            Entry::Occupied(_) => {}
        }
    }

    /// The moves from the start, up to and including `last`.
    pub fn moves_through(&self, last: Step) -> Vec<Move> {
        let steps = std::iter::successors(Some(last), |step| self.0[step.from as usize].reached_by);
        let mut moves: Vec<Move> = steps.map(|step| step.choice).collect();
        moves.reverse();
        moves
    }
}
