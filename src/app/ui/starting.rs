//! Starting and leaving games from menus, without throwing an unfinished one away unasked.

use bevy::prelude::*;

use super::{
    kit::{Answer, Deed, Phrase, ask},
    name_of,
};
use crate::{
    app::{
        data::Saves,
        play::{FirstSeed, Role, Session, StartGame, start_mode},
        screen::Screen,
    },
    store::{Mode, Run, Slot},
};

/// A deed that goes on with the game of `mode`, or starts one.
pub fn play(mode: Mode) -> impl Deed {
    move |world: &mut World| match world.resource::<Saves>().unfinished(mode.slot()) {
        Some(run) if run.mode() == mode && !matches!(mode, Mode::FreshPuzzle { .. }) => {
            world.trigger(StartGame::playing(run))
        }
        _ => offer_game(world, mode.slot(), move |world| start_mode(world, mode, None)),
    }
}

/// Runs `start`, but asks first if that would replace a game that has been begun in `slot`.
pub fn offer_game(world: &mut World, slot: Slot, start: impl Deed) {
    let Some(old) =
        world.resource::<Saves>().unfinished(slot).filter(|run| !run.moves().is_empty())
    else {
        return start(world);
    };
    let question = Phrase::key("replace-game")
        .phrase("name", name_of(old.mode(), old.level()))
        .count("moves", old.moves().len() as u64);
    let resume = move |world: &mut World| world.trigger(StartGame::playing(old.clone()));
    ask(
        world,
        question,
        vec![Answer::new("resume-old-game", resume), Answer::new("start-new-game", start)],
    );
}

/// Starts the level in hand again, with the same gems.
pub fn same_board(world: &mut World) {
    let seed = world.resource::<Session>().run().seed();
    restart(world, seed);
}

pub fn new_board(world: &mut World) {
    let seed = world.resource_mut::<FirstSeed>().take_or_roll();
    restart(world, seed);
}

/// Whether another seed would give the game in hand another board.
pub fn can_deal_again(session: &Session) -> bool {
    let setup = &session.level().setup;
    !matches!(session.run().mode(), Mode::Daily(_))
        && (setup.rules.refill || !setup.dealt.is_empty())
}

fn restart(world: &mut World, seed: u64) {
    let session = world.resource::<Session>();
    let (run, role) =
        (Run::new(session.run().mode(), session.level().clone(), seed), session.role());
    let slot = run.mode().slot();
    let start = move |world: &mut World| {
        world.trigger(StartGame {
            run: run.clone(),
            role: if role == Role::Trying { role } else { Role::Playing },
        })
    };
    // A replay's slot may hold some other game.
    if matches!(role, Role::Watching { .. }) {
        offer_game(world, slot, start)
    } else {
        start(world)
    }
}

/// The screen that the game in hand was started from.
pub fn home_of(session: &Session) -> Screen {
    match session.run().mode() {
        _ if session.role() == Role::Trying => Screen::Workshop,
        Mode::Campaign(_) => Screen::Campaign,
        Mode::Puzzle(_) | Mode::FreshPuzzle { .. } => Screen::Puzzles,
        Mode::Free(_) => Screen::FreePlay,
        Mode::Custom => Screen::MyLevels,
        Mode::Daily(_) => Screen::Title,
    }
}
