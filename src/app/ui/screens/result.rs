//! The screen after a game.

use bevy::prelude::*;
use bevy_tweening::AnimCompletedEvent;

use super::{codes, missed_chance};
use crate::{
    app::{
        data::{Prefs, Saves},
        play::{Role, Session, tween, watch},
        screen::Screen,
        ui::{
            hud::goals::goal_list,
            kit::{
                AddPage, Composed, Phrase, Toast, Ui, button, go_to, icon, panel, row, text, theme,
                well,
            },
            starting::{can_deal_again, home_of, new_board, play, same_board},
        },
        view::{Picture, Speaker},
    },
    rules::{Game, Loss, Outcome},
    store::{CAMPAIGN_LEVELS, Day, Mode, PUZZLES, stars_for},
    synth::Sound,
    text::{brief, grouped},
};

/// In seconds.
const BETWEEN_STARS: f32 = 0.35;
const STAR_FLIGHT: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Result, Composed::once(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let session = world.resource::<Session>();
    let (game, tally) = (session.game(), session.game().tally());
    let is_won = game.outcome() == Some(Outcome::Won);
    ui.spawn(panel(700.0, 24.0)).with_children(|ui| {
        ui.spawn(text(Phrase::key(format!("result-{}", verdict(game))), theme::HEADING));
        if is_won && (session.level().stars.is_some() || session.level().par.is_some()) {
            award_stars(ui, stars_for(session.run()), !world.resource::<Prefs>().reduced_motion);
        } else {
            ui.spawn(text(Phrase::key(format!("result-{}-why", verdict(game))), theme::BODY));
        }
        if !is_won && !game.goals().is_empty() {
            ui.spawn((well(), children![goal_list(game)]));
        }
        ui.spawn((
            well(),
            children![
                text(Phrase::number(game.final_score()), theme::HEADING.coloured(theme::INK)),
                text(remark(world, session), theme::CAPTION.coloured(theme::GOLD))
            ],
        ));
        ui.spawn((
            Node { width: percent(100), ..row(10.0) },
            children![
                figure("moves-played", tally.moves.into()),
                figure("tiles-cleared", tally.cleared),
                figure("best-cascade", tally.longest_cascade.into())
            ],
        ));
        if !is_won && !game.goals().is_empty() {
            ui.spawn(missed_chance::line(world));
        }
        ui.spawn(Node { margin: UiRect::top(px(6)), ..row(10.0) })
            .with_children(|ui| ways_on(ui, session));
        ui.spawn(row(10.0)).with_children(|ui| {
            if session.role() != Role::Trying {
                button("watch", |world| watch(world, world.resource::<Session>().run().clone()))
                    .icon("ui/play")
                    .small()
                    .spawn(ui);
            }
            button("save-replay", save_replay).icon("ui/save").small().spawn(ui);
            codes::copy_button(ui, session);
        });
    });
}

fn verdict(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost(Loss::OutOfMoves)) => "out-of-moves",
        Some(Outcome::Lost(Loss::OutOfTime)) => "out-of-time",
        Some(Outcome::Lost(Loss::Breakage)) => "breakage",
        Some(Outcome::Finished) if game.moves_left() != Some(0) => "time-up",
        Some(Outcome::Stuck) => "stuck",
        Some(Outcome::Finished) | None => "finished",
    }
}

/// The line under the score.
fn remark(world: &World, session: &Session) -> Phrase {
    let (progress, run, level) =
        (world.resource::<Saves>().progress(), session.run(), session.level());
    let is_won = session.game().outcome() == Some(Outcome::Won);
    let next_star = level
        .stars
        .into_iter()
        .flat_map(|stars| [stars.two, stars.three])
        .find(|&needed| needed > session.game().final_score());
    match (run.mode(), level.par, next_star, progress.best_score(run.mode())) {
        _ if run.is_assisted() => "assisted".into(),
        (Mode::Daily(_), ..) if is_won => {
            Phrase::key("daily-won").count("streak", progress.streak(Day::today()))
        }
        (_, Some(par), ..) if is_won => {
            Phrase::key("solved-in").count("moves", session.game().tally().moves).count("par", par)
        }
        (_, _, Some(needed), _) if is_won => {
            Phrase::key("next-star").text("points", grouped(needed))
        }
        _ if session.is_record() => "new-record".into(),
        (.., Some(best)) => Phrase::key("your-best").text("points", grouped(best)),
        _ => "score".into(),
    }
}

fn figure(label: &'static str, value: u64) -> impl Bundle {
    (well(), children![text(label, theme::SMALL), text(Phrase::number(value), theme::LABEL)])
}

/// Each earned star drops into its socket in turn, with its own note.
fn award_stars(ui: &mut Ui, earned: u8, moves: bool) {
    ui.spawn(row(8.0)).with_children(|ui| {
        for nth in 1..=3 {
            let size = if nth == 2 { 112.0 } else { 88.0 };
            let mut socket = ui.spawn(icon(Picture::File("ui/star-empty"), size));
            if nth > earned {
                continue;
            }
            let lands = BETWEEN_STARS * f32::from(nth);
            let drop = tween(lands, move |star: &mut UiTransform, t| {
                let to_go = (1.0 - t) * lands / STAR_FLIGHT;
                star.scale = Vec2::splat(if to_go > 1.0 {
                    0.0
                } else if moves {
                    1.0 + 1.2 * to_go * to_go
                } else {
                    1.0
                });
                star.rotation = Rot2::radians(if moves { -0.8 * to_go } else { 0.0 });
            });
            socket.with_children(|ui| {
                ui.spawn((
                    icon(Picture::File("ui/star"), size),
                    UiTransform::from_scale(Vec2::ZERO),
                    drop,
                ))
                .observe(
                    move |_: On<AnimCompletedEvent>, speaker: Res<Speaker>| {
                        speaker.play(Sound::Star { nth })
                    },
                );
            });
        }
    });
}

fn ways_on(ui: &mut Ui, session: &Session) {
    let has_lost = !matches!(session.game().outcome(), Some(Outcome::Won | Outcome::Finished));
    let next = match session.run().mode() {
        _ if has_lost || session.role() != Role::Playing => None,
        Mode::Campaign(number @ ..CAMPAIGN_LEVELS) => Some(Mode::Campaign(number + 1)),
        Mode::Puzzle(number @ ..PUZZLES) => Some(Mode::Puzzle(number + 1)),
        fresh @ Mode::FreshPuzzle { .. } => Some(fresh),
        _ => None,
    };
    let is_new_best = next.is_none() && !has_lost && can_deal_again(session);
    button("leave", go_to(home_of(session)))
        .label(if session.role() == Role::Trying { "workshop" } else { "leave" })
        .back()
        .sized(150.0, 56.0)
        .spawn(ui);
    button("same-board", same_board)
        .main_if(next.is_none() && !is_new_best)
        .sized(150.0, 56.0)
        .spawn(ui);
    if let Some(next) = next {
        button("next-level", play(next)).icon("ui/play").main().sized(190.0, 56.0).spawn(ui);
    } else if can_deal_again(session) {
        button("play-again", new_board)
            .label(if has_lost { "new-board" } else { "play-again" })
            .main_if(is_new_best)
            .sized(150.0, 56.0)
            .spawn(ui);
    }
}

fn save_replay(world: &mut World) {
    let toast = match world.resource::<Saves>().save_replay(world.resource::<Session>().run()) {
        Ok(path) => Toast::News(
            Phrase::key("replay-saved").text("file", brief(&path.to_string_lossy(), 70)),
        ),
        Err(error) => Toast::Warning(Phrase::key("cannot-save").text("reason", error.to_string())),
    };
    world.trigger(toast);
}
