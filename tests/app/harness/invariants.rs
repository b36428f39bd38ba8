//! What must hold on entering every phase, in every test.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use blastfall::{
    app::play::{Fixture, GridPos, PhaseStep, Session, SetUpBoard, TileKind, TileState, centre_of},
    rules::Phase,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PhaseLog>();
    for phase in Phase::ALL {
        app.add_systems(OnEnter(phase), entities_equal_board.before(PhaseStep).after(SetUpBoard));
    }
}

/// Every phase entered so far. A benchmark removes it, which turns the checks off.
#[derive(Resource, Default)]
pub struct PhaseLog(pub Vec<Phase>);

fn entities_equal_board(
    session: Res<Session>,
    phase: Res<State<Phase>>,
    tiles: Query<(&GridPos, &TileKind, &TileState, &Transform)>,
    fixtures: Query<&Fixture>,
    mut log: If<ResMut<PhaseLog>>,
) {
    let (game, phase) = (session.game(), *phase.get());
    // A board that is dealt, resumed or brought back by undo grows in during this phase.
    let is_arriving =
        phase == Phase::CascadeCheck && (game.phase().is_settled() || game.waves() == 0);
    assert!(game.phase() == phase || is_arriving, "the rules ran ahead of {phase:?}");
    let mut seen = BTreeMap::new();
    for (pos, kind, state, transform) in &tiles {
        assert_eq!(seen.insert(pos.0, kind.0), None, "two tiles in {} before {phase:?}", pos.0);
        let is_home = transform.translation.truncate().abs_diff_eq(centre_of(pos.0), 1e-4);
        assert!(is_home, "{pos:?} before {phase:?}");
        assert!(!state.is_busy() || is_arriving, "{state:?} before {phase:?}");
        assert!(*state != TileState::Primed || phase == Phase::Exploding);
    }
    let board = game.board();
    let expected = board.size().cells().filter_map(|cell| Some((cell, board.tile(cell)?)));
    assert_eq!(seen, expected.collect(), "before {phase:?}");
    let blockers: BTreeSet<_> = Fixture::all_in(board, board.grid().cells()).collect();
    assert_eq!(
        (fixtures.iter().len(), fixtures.iter().copied().collect()),
        (blockers.len(), blockers)
    );
    log.0.0.push(phase);
}
