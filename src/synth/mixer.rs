//! The sound device's end: an endless stream of samples.

use super::{BLOCK, CHANNELS, Remote, SILENCE, Stereo, effects::Effects, music::Music};

const SAMPLES_IN_BLOCK: usize = BLOCK * CHANNELS as usize;

/// Effects and music as interleaved samples within -1 and 1. It never ends, locks or allocates.
pub struct Mixer {
    remote: Remote,
    effects: Effects,
    music: Music,
    block: Stereo,
    handed_out: usize,
}

impl Mixer {
    pub(super) fn new(remote: Remote, seed: u64) -> Self {
        let (effects, music) = (Effects::new(!seed), Music::new(seed));
        Self { remote, effects, music, block: SILENCE, handed_out: SAMPLES_IN_BLOCK }
    }

    fn mix_block(&mut self) {
        let [music_gain, sound_gain] = self.remote.gains();
        self.block = SILENCE;
        self.music.add_to(&mut self.block, music_gain);
        self.effects.add_to(&mut self.block, sound_gain, self.remote.take_requests());
        self.handed_out = 0;
    }
}

impl Iterator for Mixer {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.handed_out == SAMPLES_IN_BLOCK {
            self.mix_block();
        }
        self.handed_out += 1;
        Some(self.block.as_flattened()[self.handed_out - 1])
    }
}
