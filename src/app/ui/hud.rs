//! The panel beside the board.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Phrase,
    advice::Advice,
    goals::goal_list,
    theme,
    widgets::{column, each, go_to, icon, panel, pressable, row, text, well},
};
use crate::{
    app::{
        Stage,
        play::{Layout, PANEL_WIDTH, Session, SetUpBoard},
        screen::{Pause, Screen},
        view::{Picture, Plate},
    },
    rules::Game,
    text::brief,
};

/// From here down, the moves that are left show as a warning.
const FEW_MOVES: u32 = 3;
const LITTLE_TIME: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), spawn.after(SetUpBoard)).add_systems(
        Update,
        (place_panel, show_readings).in_set(Stage::Show).run_if(in_state(Screen::Playing)),
    );
}

#[derive(Component)]
struct Hud;

/// A number that follows the game.
#[derive(Component, Clone, Copy)]
enum Reading {
    Score,
    Moves,
    Time,
    Cascade,
}

fn spawn(mut commands: Commands, session: Res<Session>) {
    let game = session.game();
    let strip = Node { position_type: PositionType::Absolute, height: percent(100), ..column(0.0) };
    let hud = commands.spawn((Hud, strip, DespawnOnExit(Screen::Playing))).id();
    commands.spawn((panel(PANEL_WIDTH, 18.0), ChildOf(hud))).with_children(|panel| {
        let name = Phrase::Verbatim(brief(&session.level().name, 36));
        panel.spawn(text(name, theme::LABEL.coloured(theme::GOLD)));
        let moves = match (game.moves_left(), game.time_left()) {
            (Some(_), _) => Some("moves-left"),
            (None, Some(_)) => None,
            (None, None) => Some("moves-played"),
        };
        let time = game.time_left().map(|_| ("time-left", Reading::Time));
        let limits = moves.map(|label| (label, Reading::Moves)).into_iter().chain(time);
        let dials = limits.map(|(label, reading)| {
            (well(), children![text(label, theme::SMALL), (text("", theme::NUMBER), reading)])
        });
        panel.spawn((Node { width: percent(100), ..row(6.0) }, each(dials)));
        if !game.goals().is_empty() {
            panel.spawn((well(), children![text("goals", theme::SMALL), goal_list(game)]));
        }
        panel.spawn((
            well(),
            children![
                text("score", theme::SMALL),
                (text("", theme::LABEL), Reading::Score),
                (
                    row(6.0),
                    children![
                        text("cascade", theme::SMALL),
                        (text("", theme::BODY), Reading::Cascade)
                    ]
                ),
            ],
        ));
        panel.spawn((
            Node { height: px(88), ..column(0.0) },
            children![(text("", theme::CAPTION), Advice::default())],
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
        (Reading::Time, _) => {
            let left = game.time_left().unwrap_or_default();
            (clock_face(left), if left <= LITTLE_TIME { theme::DANGER } else { theme::INK })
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
