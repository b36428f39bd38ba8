//! After a loss: the turn in which the planner saw a much better move.

use bevy::prelude::*;

use crate::{
    app::{
        Stage,
        job::Job,
        play::{Session, review},
        ui::kit::{Composed, Phrase, Ui, button, row, text, theme},
        wake::Waker,
    },
    search::{MissedChance, missed_chance},
    store::Run,
};

/// A longer game is searched over its last turns only, so that the answer comes within seconds.
const TURNS_SEARCHED: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_answer.in_set(Stage::Show));
}

struct Turn {
    /// The moves played before it.
    moves: usize,
    chance: MissedChance,
}

/// The line of the result screen, which fills in when the search is done.
pub fn line(world: &World) -> impl Bundle + use<> {
    let run = world.resource::<Session>().run().clone();
    (
        Node { min_height: px(50), ..row(12.0) },
        Job::new(world.resource::<Waker>(), move || worst_turn(&run)),
        Composed::once(|_, ui| _ = ui.spawn(text("looking-back", theme::CAPTION))),
    )
}

fn worst_turn(run: &Run) -> Option<Turn> {
    let turns = run.moves().iter().enumerate().rev().take(TURNS_SEARCHED);
    let missed = turns.filter_map(|(moves, played)| {
        Some(Turn { moves, chance: missed_chance(&run.game_after(moves), played.choice)? })
    });
    missed.max_by(|a, b| a.chance.moves_saved.total_cmp(&b.chance.moves_saved))
}

fn show_answer(line: Single<(&mut Job<Option<Turn>>, &mut Composed)>) {
    let (mut job, mut contents) = line.into_inner();
    if let Some(turn) = job.take() {
        *contents = Composed::once(move |_, ui| compose(ui, turn.as_ref()));
    }
}

fn compose(ui: &mut Ui, turn: Option<&Turn>) {
    let Some(&Turn { moves, chance }) = turn else {
        ui.spawn(text("no-missed-chance", theme::CAPTION));
        return;
    };
    ui.spawn(text(Phrase::key("missed-chance").count("turn", moves as u64 + 1), theme::BODY));
    let show = move |world: &mut World| {
        review(world, world.resource::<Session>().run().clone(), moves, chance.better)
    };
    button("show-me", show).icon("ui/hint").small().spawn(ui);
}
