//! Sound effects and music, made as they are heard, with no sample files and no Bevy.
//!
//! The game keeps a [`Remote`] and the sound device pulls from its [`Mixer`]. Everything heard is a
//! `Note`: `recipes` lists the notes of each [`Sound`], and `music` makes up its own. Effects and
//! music each go through a `Bus` of voices, a cave, a limiter and a volume, so that however loud
//! the board gets, the music does not duck.

mod bus;
mod cave;
mod effects;
mod limiter;
mod mixer;
mod music;
mod note;
mod oscillator;
mod pitch;
mod recipes;
mod remote;
mod sound;
mod timbres;
mod voice;

pub use mixer::Mixer;
pub use remote::Remote;
pub use sound::Sound;

use crate::rules::Dice;

pub const SAMPLE_RATE: u32 = 44_100;
/// Left, then right.
pub const CHANNELS: u16 = 2;

/// The frames made at a time. Decays and glides move once a block, which is under a millisecond.
const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;
const RATE: f32 = SAMPLE_RATE as f32;

type Mono = [f32; BLOCK];
type Stereo = [[f32; CHANNELS as usize]; BLOCK];
const SILENCE: Stereo = [[0.0; CHANNELS as usize]; BLOCK];

/// A mixer and its remote, at full volume, with a different tune every time.
pub fn channel() -> (Remote, Mixer) {
    seeded_channel(rand::random())
}

/// Like [`channel`], but a seed always gives the same samples.
pub fn seeded_channel(seed: u64) -> (Remote, Mixer) {
    let remote = Remote::new();
    (remote.clone(), Mixer::new(remote, seed))
}

fn blocks(seconds: f32) -> u32 {
    (seconds / BLOCK_SECONDS).round() as u32
}

/// A number from -1 to 1.
fn wobble(dice: &mut Dice) -> f32 {
    dice.bits() as i32 as f32 / i32::MAX as f32
}

/// Goes from 0 to 1 as `progress` does, with no corner at either end.
fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
