//! The numbers in the HUD.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::{
    Stage,
    play::{Finale, Session},
    ui::kit::{
        Phrase,
        theme::{self, Style},
    },
};

/// From here down, the moves that are left show as a warning.
const FEW_MOVES: u32 = 3;
const LITTLE_TIME: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_readings.in_set(Stage::Fill));
}

/// A number that follows the game.
#[derive(Component, Clone, Copy)]
pub enum Reading {
    Score,
    Moves,
    Par,
    Time,
    Cascade,
}

fn show_readings(
    session: If<Res<Session>>,
    finale: Option<Single<&Finale>>,
    mut readings: Query<(&Reading, &mut Phrase, &mut Style)>,
) {
    for (reading, mut phrase, mut style) in &mut readings {
        let (value, ink) = read(*reading, &session, finale.as_deref().copied());
        phrase.set_if_neq(value);
        let style_now = style.coloured(ink);
        style.set_if_neq(style_now);
    }
}

fn read(reading: Reading, session: &Session, finale: Option<&Finale>) -> (Phrase, Color) {
    let game = session.game();
    let warn = |is_low: bool| if is_low && finale.is_none() { theme::DANGER } else { theme::INK };
    match (reading, game.moves_left()) {
        (Reading::Score, _) => (
            Phrase::number(game.tally().score.saturating_add(finale.map_or(0, Finale::points))),
            theme::INK,
        ),
        (Reading::Moves, None) => (Phrase::number(game.tally().moves), theme::INK),
        (Reading::Moves, Some(left)) => {
            let left = left.saturating_sub(finale.map_or(0, |finale| finale.paid));
            (Phrase::number(left), warn(left <= FEW_MOVES && session.level().par.is_none()))
        }
        (Reading::Par, _) => (Phrase::number(session.level().par.unwrap_or_default()), theme::GOLD),
        (Reading::Time, _) => {
            let left = session.time_left().unwrap_or_default();
            (clock_face(left), warn(left <= LITTLE_TIME))
        }
        (Reading::Cascade, _) => {
            let ink = if game.waves() > 1 { theme::GOLD } else { theme::INK };
            (Phrase::Verbatim(format!("×{}", game.waves().max(1))), ink)
        }
    }
}

/// Minutes and seconds, rounded up so that 0:00 means that time is up.
fn clock_face(time: Duration) -> Phrase {
    let seconds = time.as_millis().div_ceil(1000);
    Phrase::Verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}
