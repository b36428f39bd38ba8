//! Times the mixer against the sound that it makes: `cargo bench --no-default-features --bench sound`.

use std::{hint::black_box, time::Instant};

use blastfall::synth::{CHANNELS, SAMPLE_RATE, Sound, seeded_channel};

const SECONDS: u32 = 60;
/// A scene's sounds begin this often, which is about the pace of a cascade.
const CUES_IN_SECOND: u32 = 3;

fn main() {
    println!("{:<32}{:>20}", "", "ms for each second");
    time("silence", 0.0, &[]);
    time("music", 1.0, &[]);
    time("music and a cascade", 1.0, &[Sound::Match { wave: 3 }, Sound::Blast, Sound::Land]);
    time("music and every sound at once", 1.0, &Sound::ALL);
}

fn time(scene: &str, music: f32, sounds: &[Sound]) {
    let (remote, mut mixer) = seeded_channel(0);
    remote.set_volumes(music, 1.0);
    let samples_in_cue = (SAMPLE_RATE / CUES_IN_SECOND * u32::from(CHANNELS)) as usize;
    let start = Instant::now();
    for _ in 0..SECONDS * CUES_IN_SECOND {
        sounds.iter().for_each(|&sound| remote.play(sound));
        mixer.by_ref().take(samples_in_cue).for_each(|sample| _ = black_box(sample));
    }
    println!("{scene:<32}{:>20.2}", (start.elapsed() / SECONDS).as_secs_f64() * 1e3);
}
