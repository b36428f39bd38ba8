//! The line in the HUD that says what the aimed move would do, or what the board is doing.

use bevy::prelude::*;

use super::goals::describe;
use crate::{
    app::{
        Stage,
        play::{Aim, Counsel, Happened, Role, Session},
        screen::Screen,
        ui::{
            kit::{
                Phrase,
                theme::{self, Style},
            },
            names::tip_of,
        },
        view::Preview,
    },
    rules::{Event, Game, Move, MoveError, Phase, Shuffle, Wave, aim_bonus},
    text::grouped,
};

const PRAISED_WAVES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_advice.in_set(Stage::Fill).run_if(in_state(Screen::Playing)));
}

#[derive(Component, Default)]
pub struct Advice {
    /// The last notable thing in this turn.
    news: Option<Phrase>,
}

fn show_advice(
    session: Res<Session>,
    phase: Res<State<Phase>>,
    aim: Res<Aim>,
    preview: Res<Preview>,
    mut happened: MessageReader<Happened>,
    line: Single<(&mut Advice, &mut Phrase, &mut Style)>,
    counsel: Res<Counsel>,
) {
    let (mut advice, mut phrase, mut style) = line.into_inner();
    for event in happened.read() {
        advice.news = match event.0 {
            Event::Swapped(_) | Event::SlidBack(_) => None,
            Event::Exploded(wave) if wave.number == 1 => None,
            Event::Exploded(wave) if wave.number >= PRAISED_WAVES => {
                Some(Phrase::key("news-cascade").count("waves", wave.number))
            }
            Event::WellAimed(points) => {
                Some(Phrase::key("news-well-aimed").text("points", grouped(points)))
            }
            Event::Crept(_) => Some("news-crept".into()),
            Event::Shuffled(Shuffle::DeadBoard) => Some("news-dead-board".into()),
            Event::Shuffled(Shuffle::NoSafeMove) => Some("news-no-safe-move".into()),
            Event::Shuffled(Shuffle::EndlessCascade) => Some("news-endless-cascade".into()),
            _ => continue,
        };
    }

    let game = session.game();
    let (words, ink) = match (aim.choice.filter(|_| aim.is_settled), &**preview) {
        (None, _) if counsel.is_hopeless => ("advice-hopeless".into(), theme::DANGER),
        (Some(_), _) if aim.is_suggested && session.is_watching() => {
            (replay_line(&session, &counsel), theme::INK)
        }
        // A hint must not talk over the level's own lesson.
        (Some(_), _) if aim.is_suggested && game.tally().moves == 0 => {
            (opening(&session), theme::INK)
        }
        (Some(choice), Some(wave)) => foresee(game, choice, wave),
        (Some(choice), None) => (objection(game, choice), theme::SOFT_INK),
        (None, _) if aim.picked.is_some() && *phase == Phase::Idle => {
            ("advice-point".into(), theme::SOFT_INK)
        }
        (None, _) => match &advice.news {
            Some(news) => (news.clone(), theme::GOLD),
            None if session.is_watching() => (replay_line(&session, &counsel), theme::INK),
            None if session.run().is_assisted() => ("assisted".into(), theme::SOFT_INK),
            None if game.tally().moves == 0 => (opening(&session), theme::INK),
            None => (Phrase::NONE, theme::SOFT_INK),
        },
    };
    phrase.set_if_neq(words);
    style.set_if_neq(theme::CAPTION.coloured(ink));
}

fn replay_line(session: &Session, counsel: &Counsel) -> Phrase {
    let Role::Watching { moves } = session.role() else { return Phrase::NONE };
    let key = if counsel.hint.is_some() { "advice-better-move" } else { "advice-replay" };
    Phrase::key(key).count("moves", moves as u64).count("all", session.run().moves().len() as u64)
}

fn opening(session: &Session) -> Phrase {
    match (tip_of(session.run().mode(), session.level()), session.game().goals().first()) {
        (Some(tip), _) => tip,
        (None, Some(&goal)) => describe(goal),
        (None, None) => "advice-first-move".into(),
    }
}

fn foresee(game: &Game, choice: Move, wave: &Wave) -> (Phrase, Color) {
    if !wave.broken.is_empty() {
        let loses = game.may_break().is_some_and(|spare| wave.broken.len() > spare);
        let key = if loses { "advice-would-lose" } else { "advice-breaks" };
        return (Phrase::key(key).count("count", wave.broken.len()), theme::DANGER);
    }
    let bonus = aim_bonus(game.marks(wave, Some(choice)));
    let (key, ink) = match choice {
        Move::Fire(_) => ("advice-fire", theme::INK),
        Move::Swap(_) if bonus > 0 => ("advice-well-aimed", theme::GOLD),
        Move::Swap(_) => ("advice-clears", theme::INK),
    };
    (
        Phrase::key(key)
            .count("tiles", wave.cleared.len())
            .text("points", grouped(wave.points + bonus)),
        ink,
    )
}

fn objection(game: &Game, choice: Move) -> Phrase {
    Phrase::key(match game.check(choice) {
        Err(MoveError::Held(_)) => "advice-chained",
        Err(MoveError::Walled(..)) => "advice-walled",
        _ => "advice-no-match",
    })
}
