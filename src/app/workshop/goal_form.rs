//! The controls for a level's limits and goals.

use bevy::prelude::*;

use super::{
    Editor,
    editor::edit,
    forms::{amount, limit},
};
use crate::{
    app::ui::{
        goals::{describe, picture_of},
        kit::{
            Composed, Phrase, Ui, button, close_dialog, grid, header, icon, icon_button, left_text,
            open_dialog, panel, row, text, theme,
        },
    },
    level::Level,
    rules::{Blocker, Goal, Kind},
};

const SCORE_STEP: u64 = 1000;
/// More goals leave no room for a line of words under each number.
const MOST_EXPLAINED: usize = 3;

pub fn compose(world: &World, ui: &mut Ui) {
    let setup = &world.resource::<Editor>().level().setup;
    limit(ui, "moves-limit", setup.limits.moves, 1, |level| &mut level.setup.limits.moves);
    limit(ui, "seconds-limit", setup.limits.seconds, 10, |level| &mut level.setup.limits.seconds);
    for (index, &goal) in setup.goals.iter().enumerate() {
        let line =
            Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..row(2.0) };
        let has_amount = matches!(goal, Goal::Score(_) | Goal::Collect(..) | Goal::Protect(_));
        ui.spawn(line).with_children(|ui| goal_line(ui, index, goal));
        if has_amount && setup.goals.len() <= MOST_EXPLAINED {
            ui.spawn(text(describe(goal), theme::SMALL));
        }
    }
    if !setup.goals.is_full() {
        let open = |world: &mut World| open_dialog(world, Composed::once(choose_goal));
        button("add-goal", open).icon("ui/plus").styled(theme::SMALL).sized(200.0, 44.0).spawn(ui);
    }
}

fn goal_line(ui: &mut Ui, index: usize, goal: Goal) {
    ui.spawn(icon(picture_of(goal), 32.0));

    let set = move |level: &mut Level, number: u64| {
        let count = number.try_into().unwrap_or(u32::MAX);
        if let Some(Goal::Collect(_, old) | Goal::Protect(old)) = level.setup.goals.get_mut(index) {
            *old = count;
        } else if let Some(Goal::Score(old)) = level.setup.goals.get_mut(index) {
            *old = number;
        }
    };
    let name = format!("goal-{index}");
    match goal {
        Goal::Score(points) => amount(ui, &name, Some(points), SCORE_STEP, set),
        Goal::Collect(_, count) => amount(ui, &name, Some(count.into()), 5, set),
        Goal::Protect(count) => amount(ui, &name, Some(count.into()), 1, set),
        Goal::Clear(_) | Goal::Relics | Goal::ClearBoard => {
            _ = ui.spawn((
                left_text(describe(goal), theme::SMALL),
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    margin: UiRect::left(px(4)),
                    ..default()
                },
            ))
        }
    }
    let remove = move |world: &mut World| edit(world, |level| _ = level.setup.goals.pop_at(index));
    let tip = Phrase::key("remove-goal").phrase("goal", describe(goal));
    icon_button(format!("remove-{name}"), "ui/trash", remove).tip(tip).sized(38.0, 40.0).spawn(ui);
}

fn choose_goal(world: &World, ui: &mut Ui) {
    let setup = &world.resource::<Editor>().level().setup;
    let collecting = Kind::first(setup.rules.kinds).map(|kind| Goal::Collect(kind, 30));
    let goals = Blocker::ALL.map(Goal::Clear).into_iter().chain([
        Goal::Relics,
        Goal::Protect(0),
        Goal::ClearBoard,
        Goal::Score(20_000),
    ]);
    let offer = |ui: &mut Ui, goal: Goal, width| {
        let add = move |world: &mut World| {
            close_dialog(world);
            edit(world, |level| _ = level.setup.goals.try_push(goal));
        };
        let plan = button(format!("add-{goal}"), add)
            .picture(picture_of(goal))
            .sized(width, 62.0)
            .styled(theme::CAPTION);
        let plan = if matches!(goal, Goal::Collect(..)) {
            plan.unlabelled()
        } else {
            plan.label(describe(goal))
        };
        plan.usable(!setup.goals.iter().any(|old| old.has_aim_of(goal))).spawn(ui);
    };
    ui.spawn(panel(880.0, 26.0)).with_children(|ui| {
        header(ui, "add-goal", close_dialog, |_| {});
        ui.spawn(grid(2, 8.0)).with_children(|ui| goals.for_each(|goal| offer(ui, goal, 405.0)));
        ui.spawn(text("goal-collect", theme::CAPTION));
        ui.spawn(row(8.0)).with_children(|ui| collecting.for_each(|goal| offer(ui, goal, 70.0)));
    });
}
