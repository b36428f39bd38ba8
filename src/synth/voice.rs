//! A note while it sounds.

use std::{array, f32::consts::FRAC_PI_4};

use super::{
    BLOCK_SECONDS, Mono, RATE, Stereo, blocks, ease,
    note::Note,
    oscillator::{Noise, Partials, Sines},
    timbres::Timbre,
};

/// A voice ends at about -80 dB, where no step can be heard.
const FAINTEST: f32 = 1e-4;
/// What a hurried voice keeps of its level in a block: it is gone in about 40 ms.
const HURRIED: Partials = [0.88; _];

enum Source {
    Sines(Sines),
    Noise(Noise),
}

pub struct Voice {
    note: Note,
    source: Source,
    blocks_to_wait: u32,
    blocks_played: u32,
    /// The level of each partial, leaving the attack aside. Noise uses only the first.
    levels: Partials,
    /// What each partial keeps of its level in a block.
    decays: Partials,
    sides: [f32; 2],
}

impl Voice {
    pub fn new(note: Note, seed: u64) -> Self {
        let (source, levels, rings) = match *note.timbre {
            Timbre::Tone { pitches, levels, rings } => {
                let levels = array::from_fn(|i| levels[i] * softening(pitches[i] * note.hertz));
                (Source::Sines(Sines::new(pitches)), levels, rings)
            }
            Timbre::Noise { focus } => (Source::Noise(Noise::new(focus, seed)), [1.0; _], [1.0; _]),
        };
        let angle = (note.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        Self {
            note,
            source,
            blocks_to_wait: blocks(note.delay),
            blocks_played: 0,
            levels: levels.map(|level| level * note.level),
            decays: rings.map(|ring| 0.001f32.powf(BLOCK_SECONDS / (ring * note.ring))),
            sides: [angle.cos(), angle.sin()],
        }
    }

    pub fn level(&self) -> f32 {
        self.levels[0]
    }

    pub fn has_ended(&self) -> bool {
        self.level() < FAINTEST
    }

    pub fn can_be_hurried(&self) -> bool {
        self.is_dying() && self.decays != HURRIED
    }

    pub fn hurry(&mut self) {
        self.decays = HURRIED;
    }

    pub fn add_to(&mut self, out: &mut Stereo, into_cave: &mut Mono) {
        if self.blocks_to_wait > 0 {
            self.blocks_to_wait -= 1;
            return;
        }
        self.tune();
        let (age, from) = (self.age(), self.levels);
        self.advance();
        let to = self.levels;
        let mut block = match &mut self.source {
            Source::Sines(sines) => sines.render(from, to),
            Source::Noise(noise) => noise.render(from[0], to[0]),
        };
        if age < self.note.attack {
            // Sample by sample: a quick attack drawn in straight lines would tick at each corner.
            for (frame, sample) in block.iter_mut().enumerate() {
                *sample *= ease((age + frame as f32 / RATE) / self.note.attack);
            }
        }
        for ((out, wet), sample) in out.iter_mut().zip(into_cave).zip(block) {
            *out = [out[0] + sample * self.sides[0], out[1] + sample * self.sides[1]];
            *wet += sample * self.note.wet;
        }
    }

    fn age(&self) -> f32 {
        self.blocks_played as f32 * BLOCK_SECONDS
    }

    fn is_dying(&self) -> bool {
        self.age() > self.note.attack + self.note.hold
    }

    fn advance(&mut self) {
        self.blocks_played += 1;
        if self.is_dying() {
            for (level, decay) in self.levels.iter_mut().zip(self.decays) {
                // Zero, because a short partial of a long note would turn subnormal and slow.
                *level = if *level > 1e-9 { *level * decay } else { 0.0 };
            }
        }
    }

    fn tune(&mut self) {
        let Note { hertz, bend, bend_seconds, .. } = self.note;
        if self.age() > bend_seconds {
            return;
        }
        // Fast at first and then settling, as a drumhead does.
        let to_go = 1.0 - self.age() / bend_seconds.max(BLOCK_SECONDS);
        let hertz = hertz * bend.powf(1.0 - to_go * to_go);
        match &mut self.source {
            Source::Sines(sines) => sines.tune(hertz),
            Source::Noise(noise) => noise.tune(hertz),
        }
    }
}

/// Turns down partials from about 2 to 5 kHz, where the ear is keenest and soonest tired.
fn softening(hertz: f32) -> f32 {
    let octaves_away = (hertz / 3_200.0).log2().abs();
    0.4 + 0.6 * ease(octaves_away / 1.3)
}
