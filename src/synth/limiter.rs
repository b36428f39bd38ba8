//! Keeps peaks under a ceiling by turning down just ahead of them, so no wave is cut flat.

use super::{BLOCK, SILENCE, Stereo, blocks};

/// In blocks: about 4 ms.
const LOOKAHEAD: usize = 6;
/// Longer than a cycle of the deepest boom, which would otherwise be bent out of shape.
const HOLD_SECONDS: f32 = 0.06;
/// The share of the way back to full gain that is gone in a block: most of it in half a second.
const RECOVERY: f32 = 0.003;

pub struct Limiter {
    ceiling: f32,
    /// The blocks on their way through, each with the most gain that it can bear.
    waiting: [(Stereo, f32); LOOKAHEAD],
    oldest: usize,
    gain: f32,
    held_blocks: u32,
}

impl Limiter {
    pub fn new(ceiling: f32) -> Self {
        Self { ceiling, waiting: [(SILENCE, 1.0); LOOKAHEAD], oldest: 0, gain: 1.0, held_blocks: 0 }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.ceiling);
    }

    /// Takes a block, and gives back an earlier one.
    pub fn pass(&mut self, block: Stereo) -> Stereo {
        let peak = block.as_flattened().iter().fold(self.ceiling, |peak, s| peak.max(s.abs()));
        let (mut out, bearable) =
            std::mem::replace(&mut self.waiting[self.oldest], (block, self.ceiling / peak));
        self.oldest = (self.oldest + 1) % LOOKAHEAD;

        let from = self.gain;
        self.held_blocks = self.held_blocks.saturating_sub(1);
        let recovered = if self.held_blocks == 0 { from + (1.0 - from) * RECOVERY } else { from };
        // Each block ahead asks for the slope that would reach its gain just as it begins.
        self.gain = (0..LOOKAHEAD)
            .map(|ahead| (self.waiting[(self.oldest + ahead) % LOOKAHEAD].1, ahead as f32 + 1.0))
            .map(|(bearable, steps)| from + (bearable - from) / steps)
            .fold(recovered.min(bearable), f32::min);
        if self.gain < from {
            self.held_blocks = blocks(HOLD_SECONDS);
        }

        for (frame, samples) in out.iter_mut().enumerate() {
            let gain = from + (self.gain - from) * frame as f32 / BLOCK as f32;
            *samples = samples.map(|sample| sample * gain);
        }
        out
    }
}
