//! Mouse and touch.
//!
//! Events are taken in order with their own positions, so a whole drag within one frame works.

use bevy::{
    math::CompassQuadrant,
    picking::pointer::{PointerAction, PointerInput},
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

fn read_pointer(
    mut inputs: MessageReader<PointerInput>,
    mut intents: MessageWriter<Intent>,
    mut pressed_at: Local<Option<Vec2>>,
    layout: Option<Res<Layout>>,
    pause: Option<Res<State<Pause>>>,
) {
    // Clicks on a menu must not be kept for the board that follows it.
    let Some(layout) = layout.filter(|_| pause.is_some_and(|pause| *pause == Pause::Running))
    else {
        inputs.clear();
        *pressed_at = None;
        return;
    };
    for input in inputs.read() {
        let point = layout.in_cells(input.location.position);
        let aimed = pressed_at.map_or(point, |start| dragged_to(start, point));
        intents.write(Intent::Point(layout.cell_at(aimed)));
        let intent = match input.action {
            PointerAction::Press(PointerButton::Primary) => Intent::Press,
            PointerAction::Release(PointerButton::Primary) => Intent::Release,
            PointerAction::Press(_) | PointerAction::Cancel => Intent::Cancel,
            _ => continue,
        };
        *pressed_at = (intent == Intent::Press).then_some(point);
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
