//! Blockers as entities. They never move, so they need no state.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BoardRoot, Session};
use crate::rules::{Blocker, Board, Cell, Cells};

/// One blocker in one cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixture {
    pub cell: Cell,
    pub blocker: Blocker,
    /// The hits that it still needs.
    pub hits: u8,
}

impl Fixture {
    /// Those that `board` has in `cells`.
    pub fn all_in(board: &Board, cells: Cells) -> impl Iterator<Item = Self> {
        let blockers = *board.blockers();
        Blocker::ALL.into_iter().flat_map(move |blocker| {
            let fixture = move |cell| Self { cell, blocker, hits: blockers.hits_at(blocker, cell) };
            (blockers.of(blocker) & cells).iter().map(fixture)
        })
    }
}

/// A blocker took a hit. The fixture is as it was before.
#[derive(Message, Clone, Copy, Deref)]
pub struct Damaged(pub Fixture);

#[derive(SystemParam)]
pub(super) struct Fixtures<'w, 's> {
    commands: Commands<'w, 's>,
    root: Single<'w, 's, Entity, With<BoardRoot>>,
    fixtures: Query<'w, 's, (Entity, &'static mut Fixture)>,
    damaged: MessageWriter<'w, Damaged>,
}

impl Fixtures<'_, '_> {
    /// Brings the blockers in `hit` down to what is left of them on `board`.
    pub fn damage(&mut self, hit: Cells, board: &Board) {
        for (entity, mut fixture) in
            self.fixtures.iter_mut().filter(|(_, fixture)| hit.contains(fixture.cell))
        {
            let hits = board.blockers().hits_at(fixture.blocker, fixture.cell);
            if hits != fixture.hits {
                self.damaged.write(Damaged(*fixture));
                fixture.hits = hits;
            }
            if hits == 0 {
                self.commands.entity(entity).despawn();
            }
        }
    }

    /// Jumps to another board.
    pub fn restore(&mut self, board: &Board) {
        let mut missing: BTreeSet<_> = Fixture::all_in(board, board.grid().cells()).collect();
        for (entity, _) in self.fixtures.iter().filter(|(_, fixture)| !missing.remove(fixture)) {
            self.commands.entity(entity).despawn();
        }
        missing.into_iter().for_each(|fixture| self.spawn(fixture));
    }

    pub fn spawn(&mut self, fixture: Fixture) {
        self.commands.spawn((fixture, ChildOf(*self.root)));
    }
}

/// Spawns the blockers of a new game.
pub(super) fn place(mut fixtures: Fixtures, session: Res<Session>) {
    fixtures.restore(session.game().board());
}
