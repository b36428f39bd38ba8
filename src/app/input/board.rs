//! What actions do while a board is in play.

use bevy::prelude::*;

use super::{Action, Actions};
use crate::{
    app::{
        Stage,
        play::{Aim, AskForHint, Intent, Playback, Seek, Session, Stepping},
        screen::Pause,
    },
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, act_on_board.in_set(Stage::Input).run_if(in_state(Pause::Running)));
}

fn act_on_board(
    mut commands: Commands,
    actions: Res<Actions>,
    session: Res<Session>,
    aim: Res<Aim>,
    stepping: Res<Stepping>,
    mut playback: ResMut<Playback>,
) {
    for &action in actions.iter() {
        match (action, session.is_watching()) {
            (Action::Undo, _) | (Action::Go(Direction::Left), true) => {
                _ = commands.write_message(Seek::Back)
            }
            (Action::Redo, _) | (Action::Go(Direction::Right), true) => {
                _ = commands.write_message(Seek::Forward)
            }
            (Action::Confirm, _) if stepping.is_held => _ = commands.write_message(Seek::Forward),
            (Action::Confirm, true) => playback.is_running ^= true,
            (Action::Go(direction), false) => _ = commands.write_message(Intent::Step(direction)),
            (Action::Confirm, false) => _ = commands.write_message(Intent::Tap),
            (Action::Hint, _) => _ = commands.write_message(AskForHint),
            (Action::Back, _) if aim.picked.is_some() => _ = commands.write_message(Intent::Cancel),
            (Action::Back, _) => commands.set_state(Pause::Paused),
            _ => {}
        }
    }
}
