//! The game's end of the mixer.

use std::sync::{
    Arc,
    atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
};

use super::Sound;

/// Tells a [`Mixer`](super::Mixer) what to play, from any thread, without ever waiting for it.
#[derive(Clone, Debug)]
pub struct Remote(Arc<Wishes>);

#[derive(Debug)]
struct Wishes {
    /// A bit for each of [`Sound::ALL`]. Unlike a queue it cannot grow or overflow, and eighty
    /// gems landing together ask for one sound.
    sounds: AtomicU64,
    music_gain: AtomicU32,
    sound_gain: AtomicU32,
}

const _: () = assert!(Sound::ALL.len() <= u64::BITS as usize);

impl Remote {
    pub(super) fn new() -> Self {
        let full = || AtomicU32::new(1f32.to_bits());
        Self(Arc::new(Wishes { sounds: AtomicU64::new(0), music_gain: full(), sound_gain: full() }))
    }

    pub fn play(&self, sound: Sound) {
        if let Some(place) = sound.place() {
            self.0.sounds.fetch_or(1 << place, Relaxed);
        }
    }

    /// Each runs from 0 to 1, and a half sounds about half as loud.
    pub fn set_volumes(&self, music: f32, sound: f32) {
        self.0.music_gain.store(gain(music).to_bits(), Relaxed);
        self.0.sound_gain.store(gain(sound).to_bits(), Relaxed);
    }

    /// The gains of the music and of the effects.
    pub(super) fn gains(&self) -> [f32; 2] {
        [&self.0.music_gain, &self.0.sound_gain].map(|gain| f32::from_bits(gain.load(Relaxed)))
    }

    /// The places in [`Sound::ALL`] of the sounds asked for since the last call.
    pub(super) fn take_requests(&self) -> impl Iterator<Item = usize> + use<> {
        let asked = self.0.sounds.swap(0, Relaxed);
        (0..asked.bit_width() as usize).filter(move |place| asked >> place & 1 == 1)
    }
}

/// Ten decibels less is heard as half as loud.
fn gain(volume: f32) -> f32 {
    if volume > 0.001 { volume.min(1.0).powf(5.0 / 3.0) } else { 0.0 }
}
