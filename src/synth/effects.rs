//! Turns requests for sounds into notes.

use super::{
    Sound, Stereo, blocks,
    bus::Bus,
    cave::Cave,
    recipes::{Tuning, recipe},
    wobble,
};
use crate::rules::Dice;

/// With the music's ceiling, this stays under 1.
const CEILING: f32 = 0.68;
/// A sound repeated sooner than this would buzz, and is let go.
const SHORTEST_REPEAT: f32 = 0.045;
/// The share of the crowd that is left after a block: it halves in about 0.15 seconds.
const CROWD_LINGERS: f32 = 0.9967;
/// How many recent sounds it takes before new ones are played more softly.
const ROOM_FOR: f32 = 3.0;

pub struct Effects {
    bus: Bus,
    dice: Dice,
    /// In blocks.
    now: u64,
    may_repeat_at: [u64; Sound::ALL.len()],
    /// About how many sounds began just now.
    crowd: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        let bus = Bus::new(Cave::new(1.3), CEILING);
        Self { bus, dice: Dice::new(seed), now: 0, may_repeat_at: [0; _], crowd: 0.0 }
    }

    pub fn add_to(&mut self, out: &mut Stereo, gain: f32, requests: impl Iterator<Item = usize>) {
        if gain > 0.0 {
            requests.for_each(|place| self.start(place));
        }
        self.bus.add_to(out, gain);
        self.now += 1;
        self.crowd = if self.crowd > 0.01 { self.crowd * CROWD_LINGERS } else { 0.0 };
    }

    fn start(&mut self, place: usize) {
        if self.now < self.may_repeat_at[place] {
            return;
        }
        self.may_repeat_at[place] = self.now + u64::from(blocks(SHORTEST_REPEAT));
        self.crowd += 1.0;
        // Making room beforehand leaves the limiter little to do, so it is not heard to pump.
        let gain = (ROOM_FOR / self.crowd).min(1.0).sqrt();
        let (notes, tuning) = recipe(Sound::ALL[place]);
        let (ratio, aside) = match tuning {
            Tuning::Exact => (1.0, 0.0),
            Tuning::Times(ratio) => (ratio, 0.15 * wobble(&mut self.dice)),
            Tuning::Loose => (1.0 + 0.06 * wobble(&mut self.dice), 0.25 * wobble(&mut self.dice)),
        };
        for &note in notes {
            let mut note = note.pan(note.pan + aside);
            note.hertz *= ratio;
            note.level *= gain;
            self.bus.play(note, self.dice.bits());
        }
    }
}
