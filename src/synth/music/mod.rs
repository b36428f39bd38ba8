//! Calm music that is made up as it goes: a soft pad under a sparse tune.

mod harmony;
mod melody;
mod verse;

use self::verse::Verse;
use super::{BLOCK_SECONDS, Stereo, blocks, bus::Bus, cave::Cave, ease};
use crate::rules::Dice;

/// With the ceiling of the effects, this stays under 1.
const CEILING: f32 = 0.28;
const FADE_IN_SECONDS: f32 = 4.0;
/// An eighth note at 68 beats a minute.
const EIGHTH_SECONDS: f32 = 30.0 / 68.0;
const BAR_SECONDS: f32 = 8.0 * EIGHTH_SECONDS;

pub struct Music {
    bus: Bus,
    dice: Dice,
    verse: Verse,
    blocks_to_next_bar: u32,
    faded_in: f32,
}

impl Music {
    pub fn new(seed: u64) -> Self {
        let bus = Bus::new(Cave::new(2.8).with_echo(1.5 * EIGHTH_SECONDS), CEILING);
        let mut dice = Dice::new(seed);
        let verse = Verse::first(&mut dice);
        Self { bus, dice, verse, blocks_to_next_bar: 0, faded_in: 0.0 }
    }

    pub fn add_to(&mut self, out: &mut Stereo, gain: f32) {
        if gain > 0.0 {
            self.keep_time();
        } else if self.bus.is_asleep() {
            // Turned up again, it begins a bar at once, so that the volume can be judged.
            self.blocks_to_next_bar = 0;
        }
        self.bus.add_to(out, gain * ease(self.faded_in));
    }

    fn keep_time(&mut self) {
        self.faded_in = (self.faded_in + BLOCK_SECONDS / FADE_IN_SECONDS).min(1.0);
        if self.blocks_to_next_bar == 0 {
            self.blocks_to_next_bar = blocks(BAR_SECONDS);
            self.verse.play_bar(&mut self.dice, |note| self.bus.play(note, 0));
        }
        self.blocks_to_next_bar -= 1;
    }
}

fn pick<'a, T>(dice: &mut Dice, choices: &'a [T]) -> &'a T {
    &choices[dice.below(choices.len() as u32) as usize]
}
