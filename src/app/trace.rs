//! `--trace`: a line of JSON for each phase, so that a script can follow the game and aim clicks.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use bevy::{diagnostic::FrameCount, prelude::*};
use serde::Serialize;

use super::{
    Stage,
    data::Saves,
    play::{Fixture, GridPos, Layout, PhaseStep, Session, TileKind},
    screen::Pause,
};
use crate::{
    level::{Plan, notation},
    rules::{Board, Cells, Phase},
};

pub(super) fn plugin(app: &mut App) {
    for phase in Phase::ALL {
        app.add_systems(
            OnEnter(phase),
            write_line
                .after(super::play::SetUpBoard)
                .before(PhaseStep)
                .run_if(resource_exists::<Trace>),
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
    layout: Vec<String>,
    score: u64,
    rect: [u32; 4],
    moves_left: Option<u32>,
    seed: u64,
    /// The frames and the seconds since the game began.
    frame: u32,
    seconds: f64,
}

fn write_line(
    mut commands: Commands,
    mut trace: ResMut<Trace>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    layout: Res<Layout>,
    saves: Res<Saves>,
    tiles: Query<(&GridPos, &TileKind)>,
    fixtures: Query<&Fixture>,
    frame: Res<FrameCount>,
    time: Res<Time<Real>>,
) {
    // A settled line promises that the last move is on disk.
    if phase.is_settled() {
        saves.flush();
    }
    let mut board = Board::new(*session.game().board().grid());
    tiles.iter().for_each(|(pos, kind)| board.put(pos.0, kind.0));
    fixtures
        .iter()
        .for_each(|fixture| board.put_blocker(fixture.cell, fixture.blocker, fixture.hits));
    let rect = layout.grid();
    let line = Line {
        phase: **phase,
        board: notation::rows(&board),
        layout: notation::compact_rows(&Plan::of(&board, Cells::NONE)),
        score: session.game().tally().score,
        rect: [rect.min.x, rect.min.y, rect.width(), rect.height()],
        moves_left: session.game().moves_left(),
        seed: session.run().seed(),
        frame: frame.0,
        seconds: time.startup().elapsed().as_secs_f64(),
    };
    trace.rect = rect;
    // One write for the whole line, so that a reader never sees half of one.
    let written = serde_json::to_string(&line).map_err(io::Error::from);
    if let Err(error) = written.and_then(|json| trace.file.write_all((json + "\n").as_bytes())) {
        error!("the trace stops here: {error}");
        commands.remove_resource::<Trace>();
    }
}
