//! The title screen.

use bevy::{prelude::*, ui_widgets::Activate};

use super::{
    Phrase, theme,
    widgets::{button, column, each, icon, pressable, row, screen, text},
};
use crate::{
    app::{
        play::StartGame,
        screen::Screen,
        view::{Icon, Picture, Plate},
    },
    level::Level,
    rules::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(mut commands: Commands) {
    let gems = Kind::first(Kind::COUNT).map(|kind| icon(Picture::Gem(kind), 44.0));
    commands.spawn((
        screen(Screen::Title),
        children![
            (Node { width: px(660), height: px(220), ..default() }, Icon(Picture::File("logo"))),
            (row(6.0), each(gems)),
            (
                column(14.0),
                children![mode("blast", Plate::MainButton), mode("classic", Plate::Button)]
            ),
            button(Plate::Button, "quit", |_: On<Activate>, mut exit: MessageWriter<AppExit>| {
                exit.write(AppExit::Success);
            }),
        ],
    ));
}

fn mode(name: &'static str, plate: Plate) -> impl Bundle {
    let start = move |_: On<Activate>, mut commands: Commands| -> Result {
        commands.trigger(StartGame::new(Level::open(name)?));
        Ok(())
    };
    (
        pressable(plate, Node { width: px(400), height: px(92), ..column(0.0) }, start),
        Name::new(name),
        children![
            text(Phrase::key(format!("mode-{name}")), theme::NUMBER),
            text(Phrase::key(format!("mode-{name}-about")), theme::BODY),
        ],
    )
}
