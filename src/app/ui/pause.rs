//! The pause menu.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    theme,
    widgets::{button, go_to, panel, screen, text},
};
use crate::app::{
    play::{Session, StartGame},
    screen::{Pause, Screen},
    view::Plate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Paused), spawn);
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        screen(Pause::Paused),
        children![(
            panel(360.0, 32.0),
            children![
                text("paused", theme::HEADING),
                button(Plate::MainButton, "resume", go_to(Pause::Running)),
                button(Plate::Button, "restart", deal_again),
                button(Plate::Button, "to-title", go_to(Screen::Title)),
            ],
        )],
    ));
}

/// Starts the same level with a new deal.
pub fn deal_again(_: On<Activate>, mut commands: Commands, session: Res<Session>) {
    commands.trigger(StartGame::new(session.level().clone()));
}
