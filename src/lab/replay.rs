//! `replay`: verifies a replay file, and shows how its game ended.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{
    Failure, Output,
    drawing::{HEADING, Snapshot, draw_board},
    output::Report,
};
use crate::{
    rules::Move,
    store::{Run, stars_for},
    text::{brief, counted, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay that the game has saved
    file: PathBuf,
}

#[derive(Serialize)]
struct Verified {
    name: String,
    mode: String,
    seed: u64,
    /// `None` unless the level is the one that this version has for the mode.
    code: Option<String>,
    /// Whether the moves go back to the deal.
    whole: bool,
    assisted: bool,
    swaps: Vec<Move>,
    seconds: f64,
    board: Snapshot,
    score: u64,
    stars: u8,
    outcome: Option<String>,
}

pub fn run(args: &Args, output: &mut Output) -> Result<(), Failure> {
    let run = Run::open_replay(&args.file)
        .map_err(|error| Failure::Refused(format!("{}: {error}", args.file.display())))?;
    let is_built_in =
        run.mode().level(run.seed()).is_some_and(|level| level.setup == run.level().setup);
    let game = run.game();
    output.show(&Verified {
        name: run.level().name.clone(),
        mode: run.mode().to_string(),
        seed: run.seed(),
        code: run.code().filter(|_| is_built_in).map(|code| code.to_string()),
        whole: run.is_whole(),
        assisted: run.is_assisted(),
        swaps: run.moves().iter().map(|played| played.choice).collect(),
        seconds: game.tally().clock.as_secs_f64(),
        board: Snapshot(*game.board()),
        score: game.final_score(),
        stars: stars_for(&run),
        outcome: game.outcome().map(|outcome| outcome.to_string()),
    })
}

impl Report for Verified {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { mode, seed, .. } = self;
        let code = self.code.as_ref().map_or_default(|code| format!(", code {code}"));
        writeln!(out, "{HEADING}{}{HEADING:#} ({mode}), seed {seed}{code}", brief(&self.name, 60))?;
        draw_board(out, &self.board.0)?;
        let facts = [
            Some(counted(self.swaps.len() as u64, "move")),
            (self.seconds > 0.0).then(|| format!("{:.1} s", self.seconds)),
            Some(format!("score {}", grouped(self.score))),
            Some(self.outcome.clone().unwrap_or_else(|| "unfinished".into())),
            (self.stars > 0).then(|| counted(self.stars, "star")),
            self.assisted.then(|| "assisted".into()),
        ];
        writeln!(
            out,
            "\nVerified: {}",
            facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
        )?;
        if !self.whole {
            writeln!(out, "It begins midway: the moves before that are lost, and not verified")?;
        }
        Ok(())
    }
}
