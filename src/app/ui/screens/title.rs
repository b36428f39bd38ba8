//! The title screen.

use bevy::prelude::*;

use super::{codes, help, settings};
use crate::{
    app::{
        data::Saves,
        play::StartGame,
        screen::Screen,
        ui::{
            kit::{
                AddPage, Composed, Deed, Phrase, Ui, button, column, go_to, grid, icon, left_text,
                row, theme,
            },
            name_of,
            starting::play,
        },
        view::{Icon, Picture},
    },
    store::{CAMPAIGN_LEVELS, Day, Mode, PUZZLES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Title, Composed::once(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let saves = world.resource::<Saves>();
    let (progress, today) = (saves.progress(), Day::today());
    ui.spawn((
        Node { width: px(570), height: px(190), flex_shrink: 0.0, ..default() },
        Icon(Picture::File("logo")),
    ));

    let unfinished = saves.last_unfinished();
    let is_campaign_main = unfinished.is_none();
    if let Some(run) = unfinished {
        let label = Phrase::key("continue").phrase("name", name_of(run.mode(), run.level()));
        button("continue", move |world| world.trigger(StartGame::playing(run.clone())))
            .label(label)
            .icon("ui/play")
            .main()
            .sized(420.0, 58.0)
            .spawn(ui);
    }

    let stars: u32 = (1..=CAMPAIGN_LEVELS).map(|level| u32::from(progress.stars(level))).sum();
    let solved = (1..=PUZZLES).filter(|&puzzle| progress.puzzle_moves(puzzle).is_some()).count();
    let campaign =
        Phrase::key("campaign-about").count("stars", stars).count("all", 3 * CAMPAIGN_LEVELS);
    let puzzles = Phrase::key("puzzles-about").count("solved", solved as u64).count("all", PUZZLES);
    let daily =
        Phrase::key(if progress.has_won_daily(today) { "daily-won" } else { "daily-about" })
            .count("streak", progress.streak(today));
    ui.spawn(grid(2, 12.0)).with_children(|ui| {
        card(ui, "campaign", "modes/campaign", campaign, is_campaign_main, go_to(Screen::Campaign));
        card(ui, "puzzles", "modes/puzzles", puzzles, false, go_to(Screen::Puzzles));
        card(
            ui,
            "free-play",
            "modes/free-play",
            "free-play-about".into(),
            false,
            go_to(Screen::FreePlay),
        );
        // The day may have turned while the title was showing.
        card(ui, "daily", "modes/daily", daily, false, |world| {
            play(Mode::Daily(Day::today()))(world)
        });
        card(
            ui,
            "workshop",
            "modes/workshop",
            "workshop-about".into(),
            false,
            go_to(Screen::MyLevels),
        );
        card(ui, "code", "modes/code", "code-about".into(), false, codes::enter);
    });
    ui.spawn(row(12.0)).with_children(|ui| {
        button("help", help::open).icon("ui/question").small().spawn(ui);
        button("settings", settings::open).icon("ui/gear").small().spawn(ui);
        button("quit", |world| _ = world.write_message(AppExit::Success)).small().spawn(ui);
    });
}

fn card(
    ui: &mut Ui,
    name: &'static str,
    emblem: &'static str,
    about: Phrase,
    is_main: bool,
    deed: impl Deed,
) {
    let words = Node { width: px(284), align_items: AlignItems::Start, ..column(0.0) };
    button(name, deed).unlabelled().main_if(is_main).sized(390.0, 96.0).spawn(ui).insert(
        children![
            icon(Picture::File(emblem), 72.0),
            (
                words,
                Pickable::IGNORE,
                children![
                    left_text(name, theme::LABEL),
                    left_text(about, theme::SMALL.coloured(theme::INK))
                ]
            ),
        ],
    );
}
