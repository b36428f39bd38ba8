//! The sound of the mine: reverberation, and an echo from its far walls.

use std::array;

use super::{BLOCK, Mono, RATE, Stereo};

const TUNNELS: usize = 8;
/// In samples. They are primes, so that their resonances do not line up and ring.
const TUNNEL_LENGTHS: [usize; TUNNELS] = [1117, 1361, 1627, 1913, 2207, 2539, 2887, 3251];
const SCATTER_LENGTHS: [usize; 3] = [131, 337, 541];
const SCATTERING: f32 = 0.6;
const REVERB_LEVEL: f32 = 0.3;
/// The share of an echo that comes back from the opposite wall.
const ECHO_RETURN: f32 = 0.4;

/// Tunnels that all feed each other: a feedback delay network.
pub struct Cave {
    scatterers: [Delay; 3],
    tunnels: [Delay; TUNNELS],
    /// The share of a sound that survives each tunnel.
    survival: [f32; TUNNELS],
    /// The left wall and the right.
    walls: Option<[Delay; 2]>,
}

impl Cave {
    /// A cave in which a sound takes `seconds` to fall by 60 dB.
    pub fn new(seconds: f32) -> Self {
        Self {
            scatterers: SCATTER_LENGTHS.map(Delay::new),
            tunnels: TUNNEL_LENGTHS.map(Delay::new),
            survival: TUNNEL_LENGTHS.map(|length| 0.001f32.powf(length as f32 / RATE / seconds)),
            walls: None,
        }
    }

    pub fn with_echo(self, seconds: f32) -> Self {
        Self { walls: Some(array::from_fn(|_| Delay::new((seconds * RATE) as usize))), ..self }
    }

    pub fn clear(&mut self) {
        let walls = self.walls.iter_mut().flatten();
        self.scatterers.iter_mut().chain(&mut self.tunnels).chain(walls).for_each(Delay::clear);
    }

    pub fn add_to(&mut self, out: &mut Stereo, input: &Mono) {
        self.echo(out, input);
        let scattered = self.scatter(*input);
        let returns: [Mono; TUNNELS] = array::from_fn(|tunnel| self.tunnels[tunnel].muffled());
        let mut shared = scattered;
        for (tunnel, heard) in returns.iter().enumerate() {
            let level = if tunnel & 2 == 0 { REVERB_LEVEL } else { -REVERB_LEVEL };
            for frame in 0..BLOCK {
                // A Householder reflection: it stirs the tunnels together and adds no energy.
                shared[frame] -= heard[frame] * (2.0 / TUNNELS as f32);
                out[frame][tunnel % 2] += heard[frame] * level;
            }
        }
        for ((tunnel, heard), survival) in self.tunnels.iter_mut().zip(&returns).zip(self.survival)
        {
            tunnel.push(array::from_fn(|frame| (heard[frame] + shared[frame]) * survival));
        }
    }

    fn echo(&mut self, out: &mut Stereo, input: &Mono) {
        let Some([left_wall, right_wall]) = &mut self.walls else { return };
        let (left, right) = (left_wall.muffled(), right_wall.muffled());
        left_wall.push(array::from_fn(|frame| (input[frame] + right[frame]) * ECHO_RETURN));
        right_wall.push(left.map(|sample| sample * ECHO_RETURN));
        for (frame, out) in out.iter_mut().enumerate() {
            *out = [out[0] + left[frame], out[1] + right[frame]];
        }
    }

    /// Smears a knock in time with all-pass filters, or it would come back as a rattle.
    fn scatter(&mut self, mut block: Mono) -> Mono {
        for scatterer in &mut self.scatterers {
            let old = scatterer.oldest();
            let fed: Mono = array::from_fn(|frame| block[frame] + old[frame] * SCATTERING);
            block = array::from_fn(|frame| old[frame] - fed[frame] * SCATTERING);
            scatterer.push(fed);
        }
        block
    }
}

/// A delay of more than a block, so that a whole block can be read before any is written.
struct Delay {
    samples: Vec<f32>,
    at: usize,
    last_heard: f32,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0, last_heard: 0.0 }
    }

    fn clear(&mut self) {
        self.samples.fill(0.0);
        self.last_heard = 0.0;
    }

    fn before_wrap(&self) -> usize {
        BLOCK.min(self.samples.len() - self.at)
    }

    fn oldest(&self) -> Mono {
        let (mut block, first) = ([0.0; BLOCK], self.before_wrap());
        block[..first].copy_from_slice(&self.samples[self.at..][..first]);
        block[first..].copy_from_slice(&self.samples[..BLOCK - first]);
        block
    }

    /// The oldest block, with some treble lost to the rock.
    fn muffled(&mut self) -> Mono {
        self.last_heard = flushed(self.last_heard);
        self.oldest().map(|sample| {
            self.last_heard = 0.55 * sample + 0.45 * self.last_heard;
            self.last_heard
        })
    }

    fn push(&mut self, block: Mono) {
        let block = block.map(flushed);
        let first = self.before_wrap();
        self.samples[self.at..][..first].copy_from_slice(&block[..first]);
        self.samples[..BLOCK - first].copy_from_slice(&block[first..]);
        self.at = (self.at + BLOCK) % self.samples.len();
    }
}

/// Left to fade for ever, samples turn subnormal, and those are very slow to multiply.
fn flushed(sample: f32) -> f32 {
    if sample.abs() < 1e-12 { 0.0 } else { sample }
}
