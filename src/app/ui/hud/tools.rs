//! The buttons at the foot of the HUD. Each has a key and a gamepad button too.

use bevy::prelude::*;

use crate::app::{
    Stage,
    play::{AskForHint, Playback, Role, Seek, Session, Stepping},
    screen::{Pause, Screen},
    ui::kit::{Ui, Usable, button, go_to, icon_button, row, theme},
    view::{Icon, Picture, Plate},
};

const SIZE: Vec2 = Vec2::new(60.0, 50.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(Stage::Fill));
}

/// A button that changes with the game.
#[derive(Component, Clone, Copy)]
enum Tool {
    Back,
    Forward,
    PlayOrPause,
    StepView,
}

pub fn compose(ui: &mut Ui, session: &Session) {
    let seek = |seek: Seek| move |world: &mut World| _ = world.write_message(seek);
    let [back, forward] = if session.is_watching() {
        ["ui/step-back", "ui/step-forward"]
    } else {
        ["ui/undo", "ui/redo"]
    };
    ui.spawn(row(6.0)).with_children(|ui| {
        icon_button("undo", back, seek(Seek::Back))
            .sized(SIZE.x, SIZE.y)
            .spawn(ui)
            .insert(Tool::Back);
        if session.is_watching() {
            let toggle = |world: &mut World| world.resource_mut::<Playback>().is_running ^= true;
            icon_button("play-or-pause", "ui/pause", toggle)
                .sized(SIZE.x, SIZE.y)
                .spawn(ui)
                .insert(Tool::PlayOrPause);
        } else {
            icon_button("hint", "ui/hint", |world| _ = world.write_message(AskForHint))
                .sized(SIZE.x, SIZE.y)
                .spawn(ui);
        }
        icon_button("redo", forward, seek(Seek::Forward))
            .sized(SIZE.x, SIZE.y)
            .spawn(ui)
            .insert(Tool::Forward);
    });
    if session.role() != Role::Trying {
        let menu = button("menu", go_to(Pause::Paused)).icon("ui/pause").small();
        menu.sized(3.0 * SIZE.x + 12.0, SIZE.y).spawn(ui);
        return;
    }
    ui.spawn(row(6.0)).with_children(|ui| {
        icon_button("edit", "ui/pencil", go_to(Screen::Workshop))
            .main()
            .sized(48.0, SIZE.y)
            .spawn(ui);
        let toggle = |world: &mut World| world.resource_mut::<Stepping>().is_on ^= true;
        let steps = button("step-view", toggle).label("steps").styled(theme::CAPTION);
        steps.sized(84.0, SIZE.y).spawn(ui).insert(Tool::StepView);
        icon_button("menu", "ui/pause", go_to(Pause::Paused)).sized(48.0, SIZE.y).spawn(ui);
    });
}

fn follow_game(
    session: If<Res<Session>>,
    playback: Res<Playback>,
    stepping: Res<Stepping>,
    mut tools: Query<(Entity, &Tool, &mut Usable, &Children)>,
    mut icons: Query<&mut Icon>,
) {
    for (button, tool, mut usable, children) in &mut tools {
        let is_usable = match (tool, session.role()) {
            (Tool::Back, Role::Watching { moves }) => moves > 0,
            (Tool::Back, _) => session.run().can_undo(),
            (Tool::Forward, Role::Watching { .. }) => session.upcoming().is_some(),
            (Tool::Forward, _) => session.run().can_redo() || stepping.is_held,
            _ => true,
        };
        usable.set_if_neq(Usable(is_usable));
        let (node, picture) = match tool {
            Tool::PlayOrPause => (
                children[0],
                Picture::File(if playback.is_running { "ui/pause" } else { "ui/play" }),
            ),
            Tool::Forward if !session.is_watching() => (
                children[0],
                Picture::File(if stepping.is_held { "ui/step-forward" } else { "ui/redo" }),
            ),
            Tool::StepView => {
                (button, Picture::Plate(if stepping.is_on { Plate::Chosen } else { Plate::Button }))
            }
            _ => continue,
        };
        if let Ok(mut icon) = icons.get_mut(node) {
            icon.set_if_neq(Icon(picture));
        }
    }
}
