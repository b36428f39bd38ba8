//! The brushes, and the ways of applying them.

use bevy::prelude::*;

use super::{
    Editor,
    brush::{Brush, Tools},
};
use crate::{
    app::ui::kit::{Phrase, Ui, button, grid, icon_button, marks_token, row, token},
    level::{Content, Mark, Spot, notation},
    rules::Special,
};

const KEY_SIZE: f32 = 46.0;

pub fn compose(world: &World, ui: &mut Ui) {
    let tools = *world.resource::<Tools>();
    let choose = |brush| move |world: &mut World| world.resource_mut::<Tools>().brush = brush;
    ui.spawn(grid(5, 2.0)).with_children(|ui| {
        for brush in Brush::all(world.resource::<Editor>().level().setup.rules.kinds) {
            let sample = brush.applied_to(Spot::default());
            let plan = button(format!("brush-{}", notation::token(sample)), choose(brush))
                .unlabelled()
                .tip(describe(brush));
            let mut key =
                plan.chosen(brush == tools.brush).sized(KEY_SIZE, KEY_SIZE + 4.0).spawn(ui);
            match brush {
                Brush::Mark(mark, _) if mark.is_wall() => key.with_child(token(sample, 26.0)),
                Brush::Mark(..) => key.with_child(marks_token(sample, 34.0)),
                _ => key.with_child(token(sample, 34.0)),
            };
        }
    });
    ui.spawn(row(4.0)).with_children(|ui| {
        icon_button("eraser", "ui/eraser", choose(Brush::Eraser))
            .tip(describe(Brush::Eraser))
            .chosen(tools.brush == Brush::Eraser)
            .spawn(ui);
        let mut toggle = |name: &'static str, file, flag: fn(&mut Tools) -> &mut bool| {
            let flip = move |world: &mut World| *flag(&mut world.resource_mut::<Tools>()) ^= true;
            icon_button(name, file, flip).tip(name).chosen(*flag(&mut { tools })).spawn(ui);
        };
        toggle("fill", "ui/fill", |tools| &mut tools.fills);
        toggle("mirror-across", "ui/mirror-across", |tools| &mut tools.mirrors_across);
        toggle("mirror-down", "ui/mirror-down", |tools| &mut tools.mirrors_down);
    });
}

pub fn describe(brush: Brush) -> Phrase {
    let name = match brush {
        Brush::Eraser => "eraser",
        Brush::Content(Content::Dealt) => "dealt",
        Brush::Content(Content::Gem(_)) => "gem",
        Brush::Content(Content::Empty) => "empty",
        Brush::Content(Content::Hole) => "hole",
        Brush::Content(Content::Relic) => "relic",
        Brush::Content(Content::Fragile) => "vase",
        Brush::Content(Content::Block(blocker, hits)) | Brush::Mark(Mark::Layer(blocker), hits) => {
            return Phrase::key(format!("brush-{}", blocker.traits().name)).count("hits", hits);
        }
        Brush::Mark(Mark::Special(Special::RowRocket | Special::ColumnRocket), _) => "rocket",
        Brush::Mark(Mark::Special(Special::Bomb), _) => "bomb",
        Brush::Mark(Mark::Special(Special::Prism), _) => "prism",
        Brush::Mark(Mark::WallRight, _) => "wall-right",
        Brush::Mark(Mark::WallBelow, _) => "wall-below",
    };
    Phrase::key(format!("brush-{name}"))
}
