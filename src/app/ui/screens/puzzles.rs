//! The puzzles, and the way to ask for another.

use bevy::prelude::*;

use crate::{
    app::{
        data::Saves,
        job::Job,
        screen::Screen,
        ui::{
            kit::{
                AddPage, Composed, Phrase, Ui, button, column, go_to, grid, header, panel, readout,
                row, stars, stepper, text, theme,
            },
            starting::play,
        },
    },
    search::PUZZLE_PARS,
    store::{Mode, PUZZLES, Run, stars_for_moves},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WantedPar(3)).add_page(Screen::Puzzles, Composed::live(compose));
}

/// The par of the next generated puzzle.
#[derive(Resource)]
struct WantedPar(u32);

fn compose(world: &World, ui: &mut Ui) {
    let progress = world.resource::<Saves>().progress();
    let first_unsolved = (1..=PUZZLES).find(|&number| progress.puzzle_moves(number).is_none());
    header(ui, "puzzles", go_to(Screen::Title), |_| {});
    ui.spawn(panel(900.0, 20.0)).with_children(|ui| {
        ui.spawn(grid(10, 4.0)).with_children(|ui| {
            for number in 1..=PUZZLES {
                let (mode, moves) = (Mode::Puzzle(number), progress.puzzle_moves(number));
                let par = mode.level(0).and_then(|level| level.par).unwrap_or_default();
                let plan =
                    button(format!("puzzle-{number}"), play(mode)).unlabelled().sized(82.0, 72.0);
                plan.chosen(moves.is_some())
                    .main_if(Some(number) == first_unsolved)
                    .spawn(ui)
                    .with_children(|ui| {
                        ui.spawn((column(0.0), Pickable::IGNORE)).with_children(|ui| {
                            ui.spawn(text(Phrase::number(number), theme::LABEL));
                            match moves {
                                Some(moves) => ui.spawn(stars(stars_for_moves(moves, par), 20.0)),
                                None => ui.spawn(text(
                                    Phrase::key("par").count("moves", par),
                                    theme::SMALL.coloured(theme::INK),
                                )),
                            };
                        });
                    });
            }
        });
    });
    ui.spawn(row(16.0)).with_children(|ui| {
        let par = world.resource::<WantedPar>().0;
        let shown = readout(Phrase::key("par").count("moves", par), theme::FIGURE, 100.0);
        stepper(ui, "par", shown, move |world, step| {
            world.resource_mut::<WantedPar>().0 = step.through(PUZZLE_PARS, par)
        });
        let is_searching = world
            .try_query::<&Job<Option<Run>>>()
            .is_some_and(|mut jobs| jobs.iter(world).next().is_some());
        let label = if is_searching { "searching" } else { "another-puzzle" };
        button("another-puzzle", play(Mode::FreshPuzzle { par: par as u8 }))
            .label(label)
            .icon("ui/dice")
            .usable(!is_searching)
            .spawn(ui);
    });
}
