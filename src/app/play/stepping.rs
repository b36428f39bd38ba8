//! The step view's brake: each phase waits, once it has played, until the next is asked for.

use bevy::prelude::*;

use super::{Role, Session};
use crate::app::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stepping>()
        .add_systems(OnEnter(Screen::Playing), reset.after(super::SetUpBoard));
}

#[derive(Resource, Default)]
pub struct Stepping {
    pub is_on: bool,
    /// Whether a phase has played, and waits.
    pub is_held: bool,
    pub(super) may_go_on: bool,
}

impl Stepping {
    /// Whether the phase that has just played may give way to the next.
    pub(super) fn lets_through(&mut self) -> bool {
        self.is_held = self.is_on && !std::mem::take(&mut self.may_go_on);
        !self.is_held
    }
}

fn reset(mut stepping: ResMut<Stepping>, session: Res<Session>) {
    *stepping = Stepping { is_on: stepping.is_on && session.role() == Role::Trying, ..default() };
}
