//! Chords, and the orders that they come in. Any note of the scale can sound over any of them.

use crate::synth::pitch::*;

pub struct Chord {
    pub bass: f32,
    pub pad: [f32; 3],
    /// The steps of the scale, from C, that a tune can rest on.
    restful: &'static [i32],
}

impl Chord {
    /// The restful step nearest to `step`.
    pub fn settle(&self, step: i32) -> i32 {
        let restful = |step: &i32| self.restful.contains(&step.rem_euclid(STEPS_IN_OCTAVE));
        [step, step - 1, step + 1].into_iter().find(restful).unwrap_or(step)
    }
}

const C: &Chord = &Chord { bass: C3, pad: [G3, C4, E4], restful: &[0, 2, 3] };
const C_OVER_E: &Chord = &Chord { bass: E3 / 2.0, pad: [G3, C4, G4], restful: &[0, 2, 3] };
const D_MINOR: &Chord = &Chord { bass: D3, pad: [F3, A3, C4], restful: &[0, 1, 4] };
const F: &Chord = &Chord { bass: F3 / 2.0, pad: [F3, A3, C4], restful: &[0, 2, 4] };
const G_SUSPENDED: &Chord = &Chord { bass: G3 / 2.0, pad: [G3, D4, G4], restful: &[1, 3] };
const A_MINOR: &Chord = &Chord { bass: A3 / 2.0, pad: [A3, C4, E4], restful: &[0, 2, 4] };

/// A chord to a bar: four bars that ask, and four that answer.
pub type Progression = [&'static Chord; 8];

pub static PROGRESSIONS: [Progression; 7] = [
    [C, A_MINOR, F, G_SUSPENDED, C, A_MINOR, F, C],
    [C, C_OVER_E, F, G_SUSPENDED, A_MINOR, F, G_SUSPENDED, C],
    [A_MINOR, F, C, G_SUSPENDED, A_MINOR, F, G_SUSPENDED, A_MINOR],
    [F, C_OVER_E, D_MINOR, G_SUSPENDED, F, C_OVER_E, G_SUSPENDED, C],
    [C, F, C, G_SUSPENDED, C, F, D_MINOR, C],
    [A_MINOR, G_SUSPENDED, F, F, A_MINOR, G_SUSPENDED, D_MINOR, A_MINOR],
    [F, G_SUSPENDED, C_OVER_E, A_MINOR, D_MINOR, F, G_SUSPENDED, C],
];
