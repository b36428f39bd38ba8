//! The panel beside the board.

use bevy::prelude::*;

use super::{
    Phrase,
    goals::goal_list,
    theme,
    widgets::{column, go_to, icon, panel, pressable, row, text, well},
};
use crate::{
    app::{
        Stage,
        play::{Aim, Layout, PANEL_WIDTH, Session, SetUpBoard},
        screen::{Pause, Screen},
        view::{Picture, Plate, Preview},
    },
    rules::{Game, Phase},
    text::brief,
};

/// From here down, the moves that are left show as a warning.
const FEW_MOVES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), spawn.after(SetUpBoard)).add_systems(
        Update,
        (place_panel, show_readings, show_advice)
            .in_set(Stage::Show)
            .run_if(in_state(Screen::Playing)),
    );
}

#[derive(Component)]
struct Hud;

/// A number that follows the game.
#[derive(Component, Clone, Copy)]
enum Reading {
    Score,
    Moves,
    Cascade,
}

/// The line that says what the aimed move would do, or what the board is doing.
#[derive(Component)]
struct Advice;

fn spawn(mut commands: Commands, session: Res<Session>) {
    let game = session.game();
    let strip = Node { position_type: PositionType::Absolute, height: percent(100), ..column(0.0) };
    let hud = commands.spawn((Hud, strip, DespawnOnExit(Screen::Playing))).id();
    commands.spawn((panel(PANEL_WIDTH, 18.0), ChildOf(hud))).with_children(|panel| {
        let name = Phrase::Verbatim(brief(&session.level().name, 36));
        panel.spawn(text(name, theme::LABEL.coloured(theme::GOLD)));
        if !game.goals().is_empty() {
            panel.spawn((well(), children![text("goals", theme::CAPTION), goal_list(game)]));
        }
        let moves = if game.moves_left().is_some() { "moves-left" } else { "moves-played" };
        for (label, reading) in
            [(moves, Reading::Moves), ("score", Reading::Score), ("cascade", Reading::Cascade)]
        {
            let value = (text(Phrase::number(0u8), theme::NUMBER), reading);
            panel.spawn((well(), children![text(label, theme::CAPTION), value]));
        }
        panel.spawn((
            Node { height: px(68), ..column(0.0) },
            children![(text("", theme::CAPTION), Advice)],
        ));
        panel.spawn((
            pressable(
                Plate::Button,
                Node { width: percent(100), height: px(50), ..row(8.0) },
                go_to(Pause::Paused),
            ),
            Name::new("pause"),
            children![icon(Picture::File("ui/pause"), 22.0), text("pause", theme::BODY)],
        ));
    });
}

fn place_panel(
    layout: Res<Layout>,
    pause: Res<State<Pause>>,
    hud: Single<(&mut Node, &mut Visibility), With<Hud>>,
) {
    let (node, mut visibility) = hud.into_inner();
    node.map_unchanged(|node| &mut node.left).set_if_neq(px(layout.panel_left()));
    visibility.set_if_neq(if *pause == Pause::Paused {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

fn show_readings(
    session: Res<Session>,
    mut readings: Query<(&Reading, &mut Phrase, &mut TextColor)>,
) {
    for (reading, mut phrase, mut colour) in &mut readings {
        let (value, ink) = read(*reading, session.game());
        phrase.set_if_neq(value);
        colour.set_if_neq(TextColor(ink));
    }
}

fn read(reading: Reading, game: &Game) -> (Phrase, Color) {
    match (reading, game.moves_left()) {
        (Reading::Score, _) => (Phrase::number(game.tally().score), theme::INK),
        (Reading::Moves, Some(left @ ..=FEW_MOVES)) => (Phrase::number(left), theme::DANGER),
        (Reading::Moves, left) => (Phrase::number(left.unwrap_or(game.tally().moves)), theme::INK),
        (Reading::Cascade, _) => {
            let ink = if game.waves() > 1 { theme::GOLD } else { theme::INK };
            (Phrase::Verbatim(format!("×{}", game.waves().max(1))), ink)
        }
    }
}

fn show_advice(
    session: Res<Session>,
    phase: Res<State<Phase>>,
    aim: Res<Aim>,
    preview: Res<Preview>,
    mut advice: Single<&mut Phrase, With<Advice>>,
) {
    advice.set_if_neq(match (**preview, **phase) {
        (Some(wave), _) => Phrase::key("advice-clears")
            .count("tiles", wave.cleared.len())
            .count("points", wave.points()),
        (None, Phase::Shuffling) => "advice-shuffling".into(),
        (None, Phase::Idle) if aim.choice.is_some() => "advice-no-match".into(),
        (None, Phase::Idle) if aim.picked.is_some() => "advice-point".into(),
        (None, _) if aim.is_settled && session.game().tally().moves == 0 => {
            "advice-first-move".into()
        }
        (None, _) => "".into(),
    });
}
