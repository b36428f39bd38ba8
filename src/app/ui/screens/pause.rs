//! The pause menu.

use bevy::prelude::*;

use super::{codes, help, settings};
use crate::app::{
    play::{Role, Session, Stepping},
    screen::Pause,
    ui::{
        kit::{AddPage, Composed, Ui, button, go_to, panel, text, theme},
        starting::{can_deal_again, home_of, new_board, same_board},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Pause::Paused, Composed::live(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let session = world.resource::<Session>();
    ui.spawn(panel(380.0, 28.0)).with_children(|ui| {
        ui.spawn(text("paused", theme::HEADING));
        button("resume", go_to(Pause::Running)).main().back().spawn(ui);
        button("same-board", same_board).spawn(ui);
        if can_deal_again(session) {
            button("new-board", new_board).spawn(ui);
        }
        if session.role() == Role::Trying {
            let is_on = world.resource::<Stepping>().is_on;
            button("step-view", move |world| world.resource_mut::<Stepping>().is_on = !is_on)
                .chosen(is_on)
                .spawn(ui);
        }
        button("help", help::open).spawn(ui);
        button("settings", settings::open).spawn(ui);
        let is_kept = session.role() == Role::Playing && session.run().game().outcome().is_none();
        button("leave", go_to(home_of(session)))
            .label(if is_kept { "save-and-leave" } else { "leave" })
            .spawn(ui);
        codes::copy_button(ui, session);
    });
}
