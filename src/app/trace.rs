//! `--trace`: a line of JSON for each phase, so that a script can follow the game and aim clicks.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use bevy::prelude::*;
use serde::Serialize;

use super::{
    Stage,
    play::{GridPos, Layout, PhaseStep, Session, TileKind},
    screen::Pause,
};
use crate::{level::notation, rules::Phase};

pub(super) fn plugin(app: &mut App) {
    for phase in Phase::ALL {
        app.add_systems(
            OnEnter(phase),
            write_line.before(PhaseStep).run_if(resource_exists::<Trace>),
        );
    }
    // A paused board takes no input, so its new layout waits to be announced.
    let has_moved = |trace: If<Res<Trace>>, layout: If<Res<Layout>>| trace.rect != layout.grid();
    app.add_systems(
        Update,
        write_line.in_set(Stage::Show).run_if(in_state(Pause::Running).and_then(has_moved)),
    );
}

/// The file that the trace goes to.
#[derive(Resource)]
pub struct Trace {
    file: File,
    /// The grid's place in the last line.
    rect: URect,
}

impl Trace {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path)?, rect: URect::EMPTY })
    }
}

#[derive(Serialize)]
struct Line {
    phase: Phase,
    board: Vec<String>,
    score: u64,
    rect: [u32; 4],
    moves_left: Option<u32>,
    seed: u64,
}

fn write_line(
    mut commands: Commands,
    mut trace: ResMut<Trace>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    layout: Res<Layout>,
    tiles: Query<(&GridPos, &TileKind)>,
) {
    let size = session.game().board().size();
    let mut board = vec![vec![notation::symbol(None); size.cols.into()]; size.rows.into()];
    for (GridPos(cell), kind) in &tiles {
        board[usize::from(cell.row)][usize::from(cell.col)] = notation::symbol(Some(kind.0));
    }
    let rect = layout.grid();
    let line = Line {
        phase: **phase,
        board: board.into_iter().map(String::from_iter).collect(),
        score: session.game().tally().score,
        rect: [rect.min.x, rect.min.y, rect.width(), rect.height()],
        moves_left: session.game().moves_left(),
        seed: session.seed(),
    };
    trace.rect = rect;
    // One write for the whole line, so that a reader never sees half of one.
    let written = serde_json::to_string(&line).map_err(io::Error::from);
    if let Err(error) = written.and_then(|json| trace.file.write_all((json + "\n").as_bytes())) {
        error!("the trace stops here: {error}");
        commands.remove_resource::<Trace>();
    }
}
