//! The two raw materials: sine waves and filtered noise.

use std::{
    array,
    f32::consts::{FRAC_PI_4, PI, TAU},
};

use super::{BLOCK, Mono, RATE, timbres::PARTIALS, wobble};
use crate::rules::Dice;

pub type Partials = [f32; PARTIALS];

/// Nothing is made above this, which is well short of where it would alias.
const HIGHEST_HERTZ: f32 = 16_000.0;

/// Each is a point going round a circle, which takes no trigonometry for each sample.
pub struct Sines {
    pitches: Partials,
    x: Partials,
    y: Partials,
    cos: Partials,
    sin: Partials,
}

impl Sines {
    pub fn new(pitches: Partials) -> Self {
        Self { pitches, x: [1.0; _], y: [0.0; _], cos: [1.0; _], sin: [0.0; _] }
    }

    pub fn tune(&mut self, hertz: f32) {
        let turns = self.pitches.map(|pitch| TAU * (pitch * hertz).min(HIGHEST_HERTZ) / RATE);
        (self.cos, self.sin) = (turns.map(f32::cos), turns.map(f32::sin));
    }

    /// The next block, over which the partials go from one set of levels to another.
    pub fn render(&mut self, from: Partials, to: Partials) -> Mono {
        let Self { mut x, mut y, cos, sin, .. } = *self;
        let slopes: Partials = array::from_fn(|i| (to[i] - from[i]) / BLOCK as f32);
        let (mut levels, mut block) = (from, [0.0; BLOCK]);
        for sample in &mut block {
            for i in 0..PARTIALS {
                *sample += y[i] * levels[i];
                (x[i], y[i]) = (x[i] * cos[i] - y[i] * sin[i], x[i] * sin[i] + y[i] * cos[i]);
                levels[i] += slopes[i];
            }
        }
        (self.x, self.y) = (x, y);
        block
    }
}

/// White noise through two band-pass filters in a row. One alone would leave a hiss.
pub struct Noise {
    dice: Dice,
    damping: f32,
    cutoff: f32,
    /// Makes every band as strong as every other, however narrow.
    boost: f32,
    filters: [[f32; 2]; 2],
}

impl Noise {
    pub fn new(focus: f32, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self { dice, damping: 1.0 / focus, cutoff: 0.0, boost: 0.0, filters: [[0.0; 2]; 2] }
    }

    pub fn tune(&mut self, hertz: f32) {
        self.cutoff = (PI * hertz.min(HIGHEST_HERTZ) / RATE).tan();
        let bandwidth = FRAC_PI_4 * hertz * self.damping;
        self.boost = 0.7 * (RATE / 2.0 / bandwidth).sqrt();
    }

    pub fn render(&mut self, from: f32, to: f32) -> Mono {
        // State-variable filters of the trapezoidal kind, which stay stable while they sweep.
        let scale = 1.0 / (1.0 + self.cutoff * (self.cutoff + self.damping));
        array::from_fn(|frame| {
            let mut sample = wobble(&mut self.dice);
            for [band_state, low_state] in &mut self.filters {
                let band = scale * (*band_state + self.cutoff * (sample - *low_state));
                *band_state = 2.0 * band - *band_state;
                *low_state += 2.0 * self.cutoff * band;
                sample = band * self.damping;
            }
            sample * self.boost * (from + (to - from) * frame as f32 / BLOCK as f32)
        })
    }
}
