//! Steps a game, and notes the board at each stage of each wave.

use serde::Serialize;

use crate::{
    lab::drawing::Snapshot,
    rules::{Cell, Cells, Event, Game, Move, Phase, Shuffle, Special, Specials, Wave},
};

#[derive(Serialize)]
pub struct SpecialReport {
    pub cell: Cell,
    pub special: Special,
}

fn listed(specials: &Specials) -> Vec<SpecialReport> {
    specials
        .cells()
        .iter()
        .filter_map(|cell| Some(SpecialReport { cell, special: specials.at(cell)? }))
        .collect()
}

#[derive(Serialize)]
pub struct WaveReport {
    /// The move that set it off, from 1; 0 for a match written in the level.
    pub turn: u32,
    pub matched: Cells,
    pub cleared: Cells,
    pub fired: Vec<SpecialReport>,
    pub made: Vec<SpecialReport>,
    pub hits: Cells,
    pub broken: Cells,
    pub delivered: Cells,
    pub points: u64,
    pub after_fall: Snapshot,
    pub after_spawn: Snapshot,
    #[serde(skip)]
    pub before: Snapshot,
    #[serde(skip)]
    pub wave: Wave,
}

/// What happened, in order.
pub enum Beat {
    Move(u32, Move),
    /// An index into the waves.
    Wave(usize),
    Bonus(u64),
    Creep(Cell),
    Shuffle(Shuffle, Box<Snapshot>),
}

#[derive(Default)]
pub struct Record {
    pub waves: Vec<WaveReport>,
    pub story: Vec<Beat>,
}

impl Record {
    pub fn settle(&mut self, game: &mut Game) {
        while !game.phase().is_settled() {
            let (phase, before) = (game.phase(), Snapshot(*game.board()));
            let mut events = Vec::new();
            game.step(&mut events);
            let now = Snapshot(*game.board());
            for event in events {
                match event {
                    Event::Exploded(wave) => {
                        self.story.push(Beat::Wave(self.waves.len()));
                        self.waves.push(WaveReport {
                            turn: game.tally().moves,
                            matched: wave.matched,
                            cleared: wave.cleared,
                            fired: listed(&wave.volley.fired),
                            made: listed(&wave.made),
                            hits: wave.hits,
                            broken: wave.broken,
                            delivered: wave.delivered,
                            points: wave.points,
                            after_fall: now,
                            after_spawn: now,
                            before,
                            wave,
                        });
                    }
                    Event::WellAimed(points) => self.story.push(Beat::Bonus(points)),
                    Event::Crept(cell) => self.story.push(Beat::Creep(cell)),
                    Event::Shuffled(cause) => self.story.push(Beat::Shuffle(cause, Box::new(now))),
                    _ => {}
                }
            }
            match (phase, self.waves.last_mut()) {
                (Phase::Falling, Some(wave)) => wave.after_fall = now,
                (Phase::Spawning, Some(wave)) => wave.after_spawn = now,
                _ => {}
            }
        }
    }
}
