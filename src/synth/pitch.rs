//! The key that effects and music share: C major pentatonic, in which no two notes clash.

pub const C3: f32 = 130.813;
pub const D3: f32 = 146.832;
pub const E3: f32 = 164.814;
/// Outside the scale. Only chords use it, well below the tune.
pub const F3: f32 = 174.614;
pub const G3: f32 = 195.998;
pub const A3: f32 = 220.0;
pub const C4: f32 = C3 * 2.0;
pub const D4: f32 = D3 * 2.0;
pub const E4: f32 = E3 * 2.0;
pub const G4: f32 = G3 * 2.0;
pub const A4: f32 = A3 * 2.0;
pub const C5: f32 = C4 * 2.0;
pub const D5: f32 = D4 * 2.0;
pub const E5: f32 = E4 * 2.0;
pub const G5: f32 = G4 * 2.0;
pub const A5: f32 = A4 * 2.0;
pub const C6: f32 = C5 * 2.0;
pub const D6: f32 = D5 * 2.0;
pub const E6: f32 = E5 * 2.0;
pub const G6: f32 = G5 * 2.0;
pub const A6: f32 = A5 * 2.0;

pub const STEPS_IN_OCTAVE: i32 = 5;

/// The pitch that is `step` notes of the scale above middle C.
pub fn scale(step: i32) -> f32 {
    let in_octave = [C4, D4, E4, G4, A4][step.rem_euclid(STEPS_IN_OCTAVE) as usize];
    in_octave * 2f32.powi(step.div_euclid(STEPS_IN_OCTAVE))
}
