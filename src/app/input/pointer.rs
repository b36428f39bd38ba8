//! Mouse and touch.
//!
//! Events are taken in order with their own positions, so a whole drag within one frame works.

use bevy::{
    math::CompassQuadrant,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use crate::app::{
    Stage,
    play::{Intent, Layout},
    screen::Pause,
};

/// How far, in cells, a drag must go before it aims at the next cell without having reached it.
const DRAG_REACH: f32 = 0.38;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_pointer.in_set(Stage::Input));
}

struct Press {
    pointer: PointerId,
    start: Vec2,
}

fn read_pointer(
    mut inputs: MessageReader<PointerInput>,
    mut intents: MessageWriter<Intent>,
    mut press: Local<Option<Press>>,
    layout: Option<Res<Layout>>,
    pause: Option<Res<State<Pause>>>,
) {
    // Clicks on a menu must not be kept for the board that follows it.
    let Some(layout) = layout.filter(|_| pause.is_some_and(|pause| *pause == Pause::Running))
    else {
        inputs.clear();
        *press = None;
        return;
    };
    for input in inputs.read() {
        // A second finger must not take over the first one's drag.
        if press.as_ref().is_some_and(|press| press.pointer != input.pointer_id) {
            continue;
        }
        let point = layout.in_cells(input.location.position);
        let aimed = press.as_ref().map_or(point, |press| dragged_to(press.start, point));
        intents.write(Intent::Point(layout.cell_at(aimed)));
        let intent = match input.action {
            PointerAction::Press(PointerButton::Primary) => Intent::Press,
            PointerAction::Release(PointerButton::Primary) => Intent::Release,
            PointerAction::Press(_) | PointerAction::Cancel => Intent::Cancel,
            _ => continue,
        };
        *press =
            (intent == Intent::Press).then_some(Press { pointer: input.pointer_id, start: point });
        intents.write(intent);
    }
}

/// Where a drag is aimed. A short, decided one counts as reaching the next cell.
fn dragged_to(start: Vec2, now: Vec2) -> Vec2 {
    let is_short = now.floor() == start.floor();
    match Dir2::new_and_length(now - start) {
        Ok((way, length)) if is_short && length >= DRAG_REACH => {
            start + *Dir2::from(CompassQuadrant::from(way))
        }
        _ => now,
    }
}
