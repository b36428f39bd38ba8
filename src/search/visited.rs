//! The positions that a search has met, in order, and how it got to each.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::rules::Move;

const FIRST_SLOTS: usize = 1 << 10;
/// Growing fourfold halves the time that goes on moving to larger tables.
const GROWTH: usize = 4;
/// The table grows when half full, so just after that it has this many slots for each position.
const MOST_SLOTS_EACH: usize = 2 * GROWTH;
const VACANT: u32 = u32::MAX;

/// A move, and the index of the position that it is played in.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub from: u32,
    pub choice: Move,
}

struct Visit<P> {
    position: P,
    /// `None` for the start.
    reached_by: Option<Step>,
    /// How many shortest sequences of moves lead here.
    routes: u32,
}

/// The search's queue and its set of seen positions in one, so that each is stored once.
pub(super) struct Visited<P> {
    visits: Vec<Visit<P>>,
    /// A hash table of indices into `visits`, probed linearly.
    slots: Vec<u32>,
}

impl<P: Eq + Hash> Visited<P> {
    pub fn new(start: P) -> Self {
        let visits = vec![Visit { position: start, reached_by: None, routes: 1 }];
        let mut visited = Self { visits, slots: Vec::new() };
        visited.rebuild(FIRST_SLOTS);
        visited
    }

    /// How many positions fit in `bytes`.
    pub fn room_in(bytes: usize) -> u32 {
        (bytes / (size_of::<Visit<P>>() + MOST_SLOTS_EACH * size_of::<u32>())) as u32
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.visits.len() as u32
    }

    #[inline(always)]
    pub fn position(&self, index: u32) -> &P {
        &self.visits[index as usize].position
    }

    #[inline(always)]
    pub fn routes(&self, index: u32) -> u32 {
        self.visits[index as usize].routes
    }

    /// Records that `step` leads to `position`. Those from index `deepest` on are as deep as it.
    #[inline(always)]
    pub fn arrive(&mut self, position: P, step: Step, deepest: u32) {
        let routes = self.routes(step.from);
        let slot = self.probe(&position, |index| *self.position(index) == position);
        match self.slots[slot] {
            VACANT => {
                self.slots[slot] = self.len();
                self.visits.push(Visit { position, reached_by: Some(step), routes });
                if self.visits.len() * 2 > self.slots.len() {
                    self.rebuild(self.slots.len() * GROWTH);
                }
            }
            index if index >= deepest => {
                let known = &mut self.visits[index as usize].routes;
                *known = known.saturating_add(routes);
            }
            _ => {}
        }
    }

    /// The moves from the start, up to and including `last`.
    pub fn moves_through(&self, last: Step) -> Vec<Move> {
        let steps =
            std::iter::successors(Some(last), |step| self.visits[step.from as usize].reached_by);
        let mut moves: Vec<Move> = steps.map(|step| step.choice).collect();
        moves.reverse();
        moves
    }

    /// The first slot for `position` that is vacant, or whose index `is_it`.
    #[inline(always)]
    fn probe(&self, position: &P, is_it: impl Fn(u32) -> bool) -> usize {
        // Boards differ mostly in their high bits, which the hash mixes poorly unless it is folded.
        let product = u128::from(FxBuildHasher.hash_one(position)) * 0x9E37_79B9_7F4A_7C15;
        let mask = self.slots.len() - 1;
        let mut slot = (product ^ (product >> 64)) as usize & mask;
        while self.slots[slot] != VACANT && !is_it(self.slots[slot]) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn rebuild(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, VACANT);
        for index in 0..self.len() {
            let slot = self.probe(self.position(index), |_| false);
            self.slots[slot] = index;
        }
    }
}
