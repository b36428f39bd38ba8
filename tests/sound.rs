//! Sound effects and music, judged by measuring the samples.

use std::f32::consts::TAU;

use blastfall::{
    rules::Blocker,
    synth::{CHANNELS, Mixer, Remote, SAMPLE_RATE, Sound, channel, seeded_channel},
};

fn at_volumes(music: f32, sound: f32) -> (Remote, Mixer) {
    let (remote, mixer) = seeded_channel(1);
    remote.set_volumes(music, sound);
    (remote, mixer)
}

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    mixer.take((seconds * SAMPLE_RATE as f32) as usize * usize::from(CHANNELS)).collect()
}

fn alone(sound: Sound, seconds: f32) -> Vec<f32> {
    let (remote, mut mixer) = at_volumes(0.0, 1.0);
    remote.play(sound);
    record(&mut mixer, seconds)
}

fn left(samples: &[f32]) -> Vec<f32> {
    samples.iter().step_by(CHANNELS.into()).copied().collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The strongest note of the piano, in semitones above middle C.
fn semitone(samples: &[f32]) -> i32 {
    let samples = left(samples);
    let strength = |semitone: i32| {
        let turn = TAU * 261.626 * (semitone as f32 / 12.0).exp2() / SAMPLE_RATE as f32;
        let (x, y) = samples.iter().enumerate().fold((0.0, 0.0), |(x, y), (at, sample)| {
            (x + sample * (turn * at as f32).cos(), y + sample * (turn * at as f32).sin())
        });
        f32::hypot(x, y)
    };
    let strengths = (0..48).map(|semitone| (semitone, strength(semitone)));
    strengths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

/// The size of the sharpest edge. A step reads as its own height, and notes as next to nothing.
fn click(samples: &[f32]) -> f32 {
    // Each difference favours the top of the spectrum, where no note reaches and a step does.
    const DIFFERENCES: u32 = 64;
    let sharpened = |samples: Vec<f32>| {
        let difference = |all: Vec<f32>, _| all.windows(2).map(|two| two[1] - two[0]).collect();
        peak(&(0..DIFFERENCES).fold(samples, difference))
    };
    sharpened(left(samples)) / sharpened([[0.0; 99], [1.0; 99]].concat())
}

#[test]
fn nothing_clicks_in_a_crowd_or_when_the_volumes_jump() {
    let (remote, mut mixer) = at_volumes(1.0, 1.0);
    let mut samples = record(&mut mixer, 4.0);
    for volume in [1.0, 1.0, 0.2, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0] {
        remote.set_volumes(volume, volume);
        Sound::ALL.into_iter().for_each(|sound| remote.play(sound));
        samples.extend(record(&mut mixer, 0.2));
    }
    assert!(click(&samples) < 0.002, "{}", click(&samples));
}

#[test]
fn every_sound_is_audible_starts_softly_and_ends() {
    for sound in Sound::ALL {
        let samples = alone(sound, 6.0);
        assert!(peak(&samples) > 0.03, "{sound:?} is too faint");
        assert!(samples.iter().find(|&&sample| sample != 0.0).unwrap().abs() < 0.001, "{sound:?}");
        assert_eq!(peak(&samples[samples.len() - 10_000..]), 0.0, "{sound:?} goes on");
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 1e-4, "{sound:?} is off centre by {mean}");
    }
}

#[test]
fn every_blocker_and_any_wave_or_star_has_a_sound() {
    let waves = [0, 100, u32::MAX].map(|wave| Sound::Match { wave });
    let stars = [0, u8::MAX].map(|nth| Sound::Star { nth });
    for sound in Blocker::ALL.map(Sound::Hit).into_iter().chain(waves).chain(stars) {
        assert!(peak(&alone(sound, 0.1)) > 0.03, "{sound:?}");
    }
}

#[test]
fn the_chime_climbs_a_pentatonic_scale_and_levels_off() {
    let waves = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 100];
    let heard = waves.map(|wave| semitone(&alone(Sound::Match { wave }, 0.1)));
    assert_eq!(heard, [12, 14, 16, 19, 21, 24, 26, 28, 31, 33, 33, 33]);
}

#[test]
fn a_hundred_sounds_at_once_stay_in_range_with_no_flat_tops() {
    let (remote, mut mixer) = at_volumes(1.0, 1.0);
    record(&mut mixer, 4.0);
    let mut samples = Vec::new();
    for _ in 0..20 {
        Sound::ALL.into_iter().cycle().take(100).for_each(|sound| remote.play(sound));
        samples.extend(record(&mut mixer, 0.1));
    }
    assert!((0.5..1.0).contains(&peak(&samples)), "{}", peak(&samples));

    // Without the music, which would ripple a flat top and hide it.
    let (remote, mut mixer) = at_volumes(0.0, 1.0);
    Sound::ALL.into_iter().cycle().take(100).for_each(|sound| remote.play(sound));
    let samples = left(&record(&mut mixer, 2.0));
    let top = peak(&samples) * 0.9999;
    assert!(!samples.windows(3).any(|run| run.iter().all(|sample| sample.abs() >= top)));
}

#[test]
fn each_volume_silences_only_its_own_part() {
    let heard = |music, sound, bomb| {
        let (remote, mut mixer) = at_volumes(music, sound);
        record(&mut mixer, 3.0);
        if bomb {
            remote.play(Sound::Bomb);
        }
        record(&mut mixer, 1.0)
    };
    let (music, bomb) = (heard(1.0, 1.0, false), heard(0.0, 1.0, true));
    assert!(peak(&music) > 0.02 && peak(&bomb) > 0.2);
    assert!(heard(1.0, 0.0, true) == music);
    assert_eq!(peak(&heard(0.0, 1.0, false)), 0.0);
    assert_eq!(peak(&heard(0.0, 0.0, true)), 0.0);
    let sum: Vec<f32> = music.iter().zip(&bomb).map(|(music, bomb)| music + bomb).collect();
    assert!(heard(1.0, 1.0, true) == sum, "a bomb must not duck the music");
}

#[test]
fn music_fades_in_and_follows_its_volume_without_a_jump() {
    let (remote, mut mixer) = at_volumes(1.0, 1.0);
    assert!(peak(&record(&mut mixer, 0.3)) < 0.001);
    record(&mut mixer, 5.0);
    remote.set_volumes(0.0, 0.0);
    assert!(peak(&record(&mut mixer, 0.02)[800..]) > 0.005);
    record(&mut mixer, 0.5);
    assert_eq!(peak(&record(&mut mixer, 0.5)), 0.0);
    remote.set_volumes(1.0, 0.0);
    assert!(peak(&record(&mut mixer, 0.02)) < 0.001);
    assert!(peak(&record(&mut mixer, 1.0)) > 0.02);
}

#[test]
fn music_goes_on_from_verse_to_verse_and_stays_soft() {
    let (_, mut mixer) = at_volumes(1.0, 0.0);
    record(&mut mixer, 4.0);
    for second in 4..150 {
        let peak = peak(&record(&mut mixer, 1.0));
        assert!((0.02..0.28).contains(&peak), "{peak} after {second} seconds");
    }
}

#[test]
fn volumes_out_of_range_are_harmless() {
    let heard = |volume| {
        let (remote, mut mixer) = at_volumes(volume, volume);
        remote.play(Sound::Bomb);
        record(&mut mixer, 0.2)
    };
    assert!(heard(7.0) == heard(1.0));
    assert_eq!([-1.0, f32::NAN].map(|volume| peak(&heard(volume))), [0.0; 2]);
}

#[test]
fn requests_do_not_pile_up_while_nobody_pulls() {
    let (remote, mut mixer) = at_volumes(0.0, 1.0);
    (0..100_000).for_each(|_| remote.play(Sound::Blast));
    assert!(record(&mut mixer, 3.0) == alone(Sound::Blast, 3.0));
}

#[test]
fn the_two_ends_can_live_on_other_threads() {
    fn shareable<T: Send + Sync + 'static>(end: T) -> T {
        end
    }
    let (remote, mut mixer) = shareable(channel());
    std::thread::spawn(move || remote.play(Sound::Bomb)).join().unwrap();
    assert!(peak(&record(&mut mixer, 0.2)) > 0.1);
}
