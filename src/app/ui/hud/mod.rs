//! The panel beside the board.

mod advice;
mod flights;
pub mod goals;
mod readings;
mod tools;

use bevy::prelude::*;

use self::{advice::Advice, goals::goal_list, readings::Reading};
use super::{
    kit::{AddPage, Composed, Phrase, Ui, column, each, panel, row, text, theme, well},
    names::{name_of, place_of},
};
use crate::app::{
    Stage,
    data::Prefs,
    play::{Layout, PANEL_WIDTH, Session},
    screen::Screen,
    view::HidesBackdrop,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        flights::plugin,
        goals::plugin,
        readings::plugin,
        tools::plugin,
    ))
    .add_page(Screen::Playing, Composed::once(compose))
    .add_systems(Update, place_panel.in_set(Stage::Fill));
}

#[derive(Component)]
struct Hud;

fn compose(world: &World, ui: &mut Ui) {
    let session = world.resource::<Session>();
    let (game, level, mode) = (session.game(), session.level(), session.run().mode());
    let (node, plate) = panel(PANEL_WIDTH, 16.0);
    ui.spawn((
        Hud,
        HidesBackdrop,
        Node { align_self: AlignSelf::Start, min_height: px(580), row_gap: px(8), ..node },
        plate,
    ))
    .with_children(|ui| {
        ui.spawn(column(0.0)).with_children(|ui| {
            if let Some(place) = place_of(mode) {
                ui.spawn(text(place, theme::SMALL));
            }
            ui.spawn(text(name_of(mode, level), theme::FIGURE.coloured(theme::GOLD)));
        });
        let moves = match (game.moves_left(), game.time_left()) {
            (Some(_), None) => Some("moves-left"),
            (None, Some(_)) => None,
            _ => Some("moves-played"),
        };
        let time = game.time_left().map(|_| ("time-left", Reading::Time));
        let par = level.par.filter(|_| time.is_none()).map(|_| ("par-label", Reading::Par));
        let limits: Vec<_> =
            moves.map(|label| (label, Reading::Moves)).into_iter().chain(time).chain(par).collect();
        let style = if limits.len() > 1 { theme::LABEL } else { theme::NUMBER };
        let dials = limits.into_iter().map(|(label, reading)| {
            (well(), children![text(label, theme::SMALL), (text(Phrase::NONE, style), reading)])
        });
        ui.spawn((
            Node { width: percent(100), align_items: AlignItems::Stretch, ..row(6.0) },
            each(dials),
        ));
        if !game.goals().is_empty() {
            ui.spawn((well(), children![text("goals", theme::SMALL), goal_list(game)]));
        }
        ui.spawn((
            well(),
            children![
                text("score", theme::SMALL),
                (text(Phrase::NONE, theme::LABEL), Reading::Score),
                (
                    row(6.0),
                    children![
                        text("cascade", theme::SMALL),
                        (text(Phrase::NONE, theme::BODY), Reading::Cascade)
                    ]
                ),
            ],
        ));
        let lines = 4.0 * 1.2 * theme::CAPTION.size * world.resource::<Prefs>().text_size;
        ui.spawn((
            Node { min_height: px(lines), flex_grow: 1.0, ..column(0.0) },
            children![(text(Phrase::NONE, theme::CAPTION), Advice::default())],
        ));
        tools::compose(ui, session);
    });
}

fn place_panel(layout: If<Res<Layout>>, hud: Single<&mut Node, With<Hud>>) {
    hud.into_inner().map_unchanged(|node| &mut node.left).set_if_neq(px(layout.panel_left()));
}
