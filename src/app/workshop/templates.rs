//! Choosing a built-in level to start from.

use bevy::prelude::*;

use super::{
    Editor,
    files::{edit_level, offer_editing},
};
use crate::{
    app::ui::{
        kit::{
            Composed, Phrase, TipLine, Ui, button, close_dialog, grid, header, open_dialog, panel,
            row, text, theme,
        },
        name_of,
    },
    level::{Level, Series},
    store::Mode,
};

#[derive(Resource)]
struct Listed(Series);

pub fn open(world: &mut World) {
    world.insert_resource(Listed(Series::Campaign));
    open_dialog(world, Composed::live(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let listed = world.resource::<Listed>().0;
    ui.spawn(panel(820.0, 24.0)).with_children(|ui| {
        header(ui, "from-built-in", close_dialog, |_| {});
        ui.spawn(row(8.0)).with_children(|ui| {
            template(ui, "blast".into(), "blast".into(), 120.0);
            template(ui, "classic".into(), "classic".into(), 120.0);
            ui.spawn(Node { width: px(40), ..default() });
            for (series, name) in [(Series::Campaign, "campaign"), (Series::Puzzles, "puzzles")] {
                button(name, move |world| world.insert_resource(Listed(series)))
                    .chosen(series == listed)
                    .small()
                    .spawn(ui);
            }
        });
        ui.spawn(grid(10, 6.0)).with_children(|ui| {
            (1u32..)
                .zip(listed.names())
                .for_each(|(number, name)| template(ui, name, Phrase::number(number), 70.0));
        });
        ui.spawn((text("template-note", theme::CAPTION), TipLine("template-note".into())));
    });
}

fn template(ui: &mut Ui, name: String, label: Phrase, width: f32) {
    let Ok(level) = Level::open(&name) else { return };
    let tip = name_of(Mode::of_built_in(&name).unwrap_or(Mode::Custom), &level);
    let copy = move |world: &mut World| edit_level(world, Editor::new(level.clone(), None));
    button(name, move |world| offer_editing(world, copy.clone()))
        .label(label)
        .tip(tip)
        .small()
        .sized(width, 54.0)
        .spawn(ui);
}
