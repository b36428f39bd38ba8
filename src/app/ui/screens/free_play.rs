//! Choosing a game of free play.

use bevy::prelude::*;

use crate::{
    app::{
        data::{Prefs, Saves},
        screen::Screen,
        ui::{
            kit::{
                AddPage, Composed, Phrase, Ui, button, choices, go_to, header, panel, text, theme,
                well,
            },
            starting::play,
        },
    },
    store::{Base, FreePlay, Length, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::FreePlay, Composed::live(compose));
}

fn chosen(world: &mut World) -> &mut FreePlay {
    &mut world.resource_mut::<Prefs>().into_inner().free_play
}

fn compose(world: &World, ui: &mut Ui) {
    let (saves, free) = (world.resource::<Saves>(), world.resource::<Prefs>().free_play);
    let mode = Mode::Free(free);
    ui.spawn(panel(640.0, 28.0)).with_children(|ui| {
        header(ui, "free-play", go_to(Screen::Title), |_| {});
        choices(
            ui,
            &[(Base::Blast, "blast"), (Base::Classic, "classic")],
            free.base,
            |world, base| chosen(world).base = base,
        );
        let about = if free.base == Base::Blast { "blast-about" } else { "classic-about" };
        ui.spawn((
            text(about, theme::CAPTION),
            Node { margin: UiRect::bottom(px(10)), ..default() },
        ));
        choices(
            ui,
            &[(false, "no-specials"), (true, "with-specials")],
            free.specials,
            |world, specials| chosen(world).specials = specials,
        );
        let lengths = [
            (Length::Moves, "thirty-moves"),
            (Length::Timed, "ninety-seconds"),
            (Length::Endless, "endless"),
        ];
        choices(ui, &lengths, free.length, |world, length| chosen(world).length = length);
        let best = saves.progress().best_score(mode).map_or("no-best-score".into(), Phrase::number);
        ui.spawn((
            well(),
            children![text("best-score", theme::CAPTION), text(best, theme::NUMBER)],
        ));
        let is_begun = saves.unfinished_mode(mode.slot()) == Some(mode);
        button("start", play(mode))
            .label(if is_begun { "resume" } else { "start" })
            .icon("ui/play")
            .main()
            .spawn(ui);
    });
}
