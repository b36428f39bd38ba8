//! The campaign's map, a chapter at a time, and the scenery that goes with each chapter.

use bevy::prelude::*;

use crate::{
    app::{
        data::Saves,
        play::{Session, SetUpBoard},
        screen::Screen,
        ui::{
            kit::{
                AddPage, Composed, Phrase, Ui, absolute, button, go_to, header, icon, icon_button,
                row, stars, text, theme,
            },
            name_of,
            starting::play,
        },
        view::{Icon, MAP_SIZE, MAP_STOPS, Picture, Plate, Scenery},
    },
    store::{CAMPAIGN_LEVELS, LEVELS_IN_CHAPTER, Mode, Progress},
};

const CHAPTERS: u8 = CAMPAIGN_LEVELS / LEVELS_IN_CHAPTER;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Campaign, Composed::live(compose))
        .add_systems(OnEnter(Screen::Campaign), show_frontier)
        .add_systems(OnEnter(Screen::Playing), show_scenery_of_level.after(SetUpBoard))
        .add_systems(OnEnter(Screen::Title), |mut scenery: ResMut<Scenery>| scenery.0 = None);
}

fn chapter_of(level: u8) -> u8 {
    level.div_ceil(LEVELS_IN_CHAPTER).clamp(1, CHAPTERS)
}

/// The first level that has not been won.
fn frontier(progress: &Progress) -> u8 {
    (1..CAMPAIGN_LEVELS).find(|&level| progress.stars(level) == 0).unwrap_or(CAMPAIGN_LEVELS)
}

fn show_frontier(mut scenery: ResMut<Scenery>, saves: Res<Saves>) {
    scenery.0.get_or_insert(chapter_of(frontier(saves.progress())));
}

fn show_scenery_of_level(mut scenery: ResMut<Scenery>, session: Res<Session>) {
    scenery.0 = if let Mode::Campaign(level) = session.run().mode() {
        Some(chapter_of(level))
    } else {
        None
    };
}

fn compose(world: &World, ui: &mut Ui) {
    let (progress, chapter) =
        (world.resource::<Saves>().progress(), world.resource::<Scenery>().0.unwrap_or(1));
    let levels = (chapter - 1) * LEVELS_IN_CHAPTER + 1..=chapter * LEVELS_IN_CHAPTER;
    header(ui, Phrase::key(format!("chapter-{chapter}")), go_to(Screen::Title), |ui| {
        let earned: u8 = levels.clone().map(|level| progress.stars(level)).sum();
        ui.spawn(icon(Picture::File("ui/star"), 36.0));
        ui.spawn(text(
            Phrase::Verbatim(format!("{earned} / {}", 3 * LEVELS_IN_CHAPTER)),
            theme::LABEL,
        ));
    });
    let map = Node {
        width: px(MAP_SIZE.x),
        height: px(MAP_SIZE.y),
        margin: UiRect::vertical(px(28)),
        ..default()
    };
    ui.spawn((map, Icon(Picture::Trail))).with_children(|ui| {
        for (level, place) in levels.zip(MAP_STOPS) {
            let around =
                Rect::from_corners(place - Vec2::new(80.0, 66.0), place + Vec2::new(80.0, 104.0));
            let node =
                Node { justify_content: JustifyContent::Start, row_gap: px(2), ..absolute(around) };
            ui.spawn((node, Pickable::IGNORE)).with_children(|ui| stop(ui, level, progress));
        }
    });
    ui.spawn(row(16.0)).with_children(|ui| {
        let turn_to =
            |chapter| move |world: &mut World| world.resource_mut::<Scenery>().0 = Some(chapter);
        icon_button("previous", "ui/left", turn_to(chapter - 1)).usable(chapter > 1).spawn(ui);
        ui.spawn(text(
            Phrase::key("chapter-number").count("number", chapter).count("all", CHAPTERS),
            theme::FIGURE,
        ));
        icon_button("next", "ui/right", turn_to(chapter + 1)).usable(chapter < CHAPTERS).spawn(ui);
    });
}

fn stop(ui: &mut Ui, number: u8, progress: &Progress) {
    let (mode, earned, is_open) =
        (Mode::Campaign(number), progress.stars(number), progress.is_unlocked(number));
    ui.spawn((
        stars(earned, 28.0),
        if is_open { Visibility::Inherited } else { Visibility::Hidden },
    ));
    let plan = button(format!("level-{number}"), play(mode)).sized(76.0, 72.0).usable(is_open);
    if !is_open {
        plan.unlabelled().icon("ui/lock").spawn(ui);
        return;
    }
    plan.label(Phrase::number(number))
        .styled(theme::NUMBER)
        .chosen(earned > 0)
        .main_if(number == frontier(progress))
        .spawn(ui);
    if let Some(level) = mode.level(0) {
        let tag = Node { padding: UiRect::axes(px(10), px(4)), ..row(0.0) };
        ui.spawn((
            tag,
            Icon::plate(Plate::Well),
            children![text(name_of(mode, &level), theme::SMALL.coloured(theme::INK))],
        ));
    }
}
