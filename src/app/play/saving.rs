//! Saves the game in hand after every move, and its clock whenever play stops.

use bevy::prelude::*;

use super::{Role, Session};
use crate::app::{
    data::{Keep, Saves},
    screen::Pause,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Pause::Running), note_clock).add_systems(
        Last,
        (note_clock.run_if(on_message::<AppExit>), save)
            .chain()
            .after(bevy::window::ExitSystems)
            .before(Keep),
    );
}

fn note_clock(mut session: If<ResMut<Session>>, mut saves: ResMut<Saves>) {
    if session.is_on_the_clock() {
        save_now(&mut session, &mut saves);
    }
}

fn save(mut session: If<ResMut<Session>>, mut saves: ResMut<Saves>) {
    if session.is_unsaved {
        save_now(&mut session, &mut saves);
    }
}

fn save_now(session: &mut Session, saves: &mut Saves) {
    session.is_unsaved = false;
    if session.role() == Role::Playing {
        session.is_record |= saves.save(session.run()).is_record;
    }
}
