//! The playtest panel, and the list of problems.

use bevy::prelude::*;

use super::{
    Editor, Report, Trial, Verdict, canvas::ShowsHeat, chart, editor::edit, trial::MOST_MOVES,
};
use crate::{
    app::{
        Stage,
        ui::{
            kit::{
                Composed, Phrase, Toast, Ui, button, column, labelled, left_text, readout, stepper,
                text, theme, well,
            },
            quoted,
        },
    },
    rules::Move,
    search::{Bot, Solution, Stats},
};

const MOST_MOVES_LISTED: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Target(50)).add_systems(Update, follow_trial.in_set(Stage::Show));
}

/// The percentage of games that the greedy bot should win.
#[derive(Resource)]
struct Target(u8);

/// A node that shows the trial. It holds no button, which a new report would take from under a press.
#[derive(Component)]
struct FollowsTrial;

fn follow_trial(
    _: Single<(), Changed<Trial>>,
    mut nodes: Query<&mut Composed, With<FollowsTrial>>,
) {
    nodes.iter_mut().for_each(|mut node| node.set_changed());
}

fn report(world: &World) -> Option<&Report> {
    let trial = world.try_query::<&Trial>()?.iter(world).next()?;
    trial.report().filter(|_| *trial.setup() == world.resource::<Editor>().level().setup)
}

pub fn compose(world: &World, ui: &mut Ui) {
    let setup = &world.resource::<Editor>().level().setup;
    ui.spawn(text(
        if setup.rules.refill { "playtest" } else { "solution" },
        theme::BODY.coloured(theme::GOLD),
    ));
    ui.spawn((Node { width: percent(100), ..column(4.0) }, FollowsTrial, Composed::once(figures)));
    if !setup.rules.refill {
        return;
    }
    let (target, shows_heat) = (world.resource::<Target>().0, world.resource::<ShowsHeat>().0);
    if !setup.goals.is_empty() {
        labelled(ui, "target", theme::SMALL, |ui| {
            let shown = readout(
                Phrase::percent(f32::from(target) / 100.0),
                theme::SMALL.coloured(theme::INK),
                48.0,
            );
            stepper(ui, "target", shown, move |world, step| {
                world.resource_mut::<Target>().0 = step.through((5..100).step_by(5), target)
            });
        });
        button("tune", tune).tip("tune-about").styled(theme::SMALL).sized(204.0, 44.0).spawn(ui);
    }
    let toggle = move |world: &mut World| world.resource_mut::<ShowsHeat>().0 = !shows_heat;
    button("heat-map", toggle)
        .icon("ui/heat")
        .tip("heat-map-about")
        .chosen(shows_heat)
        .styled(theme::SMALL)
        .sized(204.0, 44.0)
        .spawn(ui);
}

fn tune(world: &mut World) {
    let share = f64::from(world.resource::<Target>().0) / 100.0;
    let Some(point) = report(world)
        .and_then(|report| report.stats(Bot::Greedy)?.closest_limit(share))
        .filter(|point| point.wins > 0)
    else {
        return world.trigger(Toast::Warning("cannot-tune".into()));
    };
    edit(world, |level| level.setup.limits.moves = Some(point.moves));
    world.trigger(Toast::News(
        Phrase::key("tuned")
            .count("moves", point.moves)
            .phrase("rate", Phrase::percent(point.win_rate.share)),
    ));
}

fn figures(world: &World, ui: &mut Ui) {
    let (setup, report) = (&world.resource::<Editor>().level().setup, report(world));
    let note = |ui: &mut Ui, phrase: Phrase| _ = ui.spawn(text(phrase, theme::SMALL));
    match report.map(|report| (&report.verdict, report.is_firm)) {
        Some((Verdict::Unplayable, _)) => note(ui, "unplayable".into()),
        Some((Verdict::TooLong, _)) => note(ui, Phrase::key("too-long").count("moves", MOST_MOVES)),
        Some((Verdict::Solved(Solution::Solved(moves)), _)) => {
            solution(ui, moves, !setup.dealt.is_empty())
        }
        Some((Verdict::Solved(Solution::Unsolvable), _)) => note(ui, "unsolvable".into()),
        Some((Verdict::Solved(_), true)) => note(ui, "undecided".into()),
        _ if !setup.rules.refill => note(ui, "searching".into()),
        _ => {
            let has_goals = !setup.goals.is_empty();
            for bot in Bot::ALL {
                bot_line(ui, bot, report.and_then(|report| report.stats(bot)), has_goals);
            }
            if has_goals {
                ui.spawn(well()).with_children(|ui| chart::compose(ui, report, setup.limits.moves));
            } else {
                note(ui, "no-goal-to-win".into());
            }
            note(
                ui,
                if report.is_some_and(|report| report.is_firm) { "firm" } else { "sharpening" }
                    .into(),
            );
        }
    }
}

fn bot_line(ui: &mut Ui, bot: Bot, stats: Option<&Stats>, has_goals: bool) {
    let (figure, detail) = match stats.map(|stats| (stats, stats.win_rate())) {
        None => (Phrase::Verbatim("…".into()), Phrase::Verbatim(" ".into())),
        Some((stats, _)) if !has_goals => (
            Phrase::number(stats.scores.mean().unwrap_or_default() as u64),
            Phrase::key("mean-score").phrase("games", Phrase::number(stats.games)),
        ),
        Some((stats, rate)) => {
            let interval = Phrase::key("interval")
                .text("low", format!("{:.0}", 100.0 * rate.low))
                .phrase("high", Phrase::percent(rate.high));
            (Phrase::percent(rate.share), interval.phrase("games", Phrase::number(stats.games)))
        }
    };
    let colour = chart::colour_of(bot);
    ui.spawn(Node { width: percent(100), align_items: AlignItems::Start, ..column(0.0) })
        .with_children(|ui| {
            labelled(ui, Phrase::key(format!("bot-{bot}")), theme::BODY.coloured(colour), |ui| {
                _ = ui.spawn(text(figure, theme::FIGURE.coloured(colour)))
            });
            ui.spawn(left_text(detail, theme::SMALL));
        });
}

fn solution(ui: &mut Ui, moves: &[Move], is_dealt: bool) {
    ui.spawn(text(Phrase::key("shortest").count("moves", moves.len() as u64), theme::BODY));
    for choice in moves.iter().take(MOST_MOVES_LISTED) {
        let [from, to] = choice.cells().map(|cell| cell.to_string());
        ui.spawn(text(
            Phrase::key(if from == to { "fire-at" } else { "swap-with" })
                .text("from", from)
                .text("to", to),
            theme::SMALL.coloured(theme::INK),
        ));
    }
    ui.spawn(text(if is_dealt { "solution-of-deal" } else { "solution-note" }, theme::SMALL));
}

/// The first problem, under the board. Its cells are marked on the board.
pub fn problems() -> impl Bundle {
    let compose = |world: &World, ui: &mut Ui| {
        let Some([first, rest @ ..]) = report(world).map(|report| &report.findings[..]) else {
            return;
        };
        let line = Phrase::key("finding")
            .phrase("message", quoted(&first.message))
            .count("more", rest.len() as u64);
        ui.spawn((well(), children![text(line, theme::SMALL.coloured(theme::DANGER))]));
    };
    (Node { width: percent(100), ..column(0.0) }, FollowsTrial, Composed::once(compose))
}
