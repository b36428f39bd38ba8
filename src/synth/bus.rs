//! One part of the mix: its voices, its cave, its limiter and its volume.

use super::{
    BLOCK, SILENCE, Stereo, blocks, cave::Cave, limiter::Limiter, note::Note, voice::Voice,
};

const MOST_VOICES: usize = 96;
/// Past this many, each new note hurries the faintest away, so that there is room for the next.
const PLENTY_OF_VOICES: usize = 64;
/// The share of the way to a new volume that is gone in a block: most of it in 50 ms.
const VOLUME_EASING: f32 = 0.03;
const INAUDIBLE: f32 = 1e-5;
/// No echo takes longer than this to come back.
const SECONDS_TO_SLEEP: f32 = 1.0;

pub struct Bus {
    voices: Vec<Voice>,
    cave: Cave,
    limiter: Limiter,
    /// `None` while it sleeps, which costs nothing.
    gain: Option<f32>,
    quiet_blocks: u32,
}

impl Bus {
    pub fn new(cave: Cave, ceiling: f32) -> Self {
        let (voices, limiter) = (Vec::with_capacity(MOST_VOICES), Limiter::new(ceiling));
        Self { voices, cave, limiter, gain: None, quiet_blocks: 0 }
    }

    pub fn play(&mut self, note: Note, seed: u64) {
        if self.voices.len() >= PLENTY_OF_VOICES {
            let dying = self.voices.iter_mut().filter(|voice| voice.can_be_hurried());
            if let Some(faintest) = dying.min_by(|a, b| a.level().total_cmp(&b.level())) {
                faintest.hurry();
            }
        }
        if self.voices.len() < MOST_VOICES {
            self.voices.push(Voice::new(note, seed));
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.gain.is_none() && self.voices.is_empty()
    }

    pub fn add_to(&mut self, out: &mut Stereo, wanted_gain: f32) {
        if self.is_asleep() {
            return;
        }
        let from = self.gain.unwrap_or(wanted_gain);
        let to = from + (wanted_gain - from) * VOLUME_EASING;
        self.gain = Some(to);

        let block = self.render();
        for (frame, (out, [left, right])) in out.iter_mut().zip(block).enumerate() {
            let gain = from + (to - from) * frame as f32 / BLOCK as f32;
            *out = [out[0] + left * gain, out[1] + right * gain];
        }

        let quiet = self.voices.is_empty() && block[0][0].abs() < INAUDIBLE;
        self.quiet_blocks = if quiet { self.quiet_blocks + 1 } else { 0 };
        if self.quiet_blocks > blocks(SECONDS_TO_SLEEP) || (wanted_gain == 0.0 && to < INAUDIBLE) {
            self.sleep();
        }
    }

    fn render(&mut self) -> Stereo {
        let (mut block, mut into_cave) = (SILENCE, [0.0; BLOCK]);
        self.voices.retain_mut(|voice| {
            voice.add_to(&mut block, &mut into_cave);
            !voice.has_ended()
        });
        self.cave.add_to(&mut block, &into_cave);
        self.limiter.pass(block)
    }

    fn sleep(&mut self) {
        self.voices.clear();
        self.cave.clear();
        self.limiter.clear();
        self.gain = None;
    }
}
