//! Eight bars at a time: who plays them, and how one verse follows another.

use super::{
    BAR_SECONDS, EIGHTH_SECONDS,
    harmony::{Chord, PROGRESSIONS, Progression},
    melody::{Beat, Melody},
    pick,
};
use crate::{
    rules::Dice,
    synth::{
        note::Note,
        pitch::{STEPS_IN_OCTAVE, scale},
        timbres::{CRYSTAL, KALIMBA, MUSIC_BOX, PAD, Timbre},
        wobble,
    },
};

#[derive(Clone, Copy)]
enum Part {
    /// The tune that the piece keeps coming back to.
    Theme(&'static Timbre),
    /// The theme, over a broken chord.
    Accompanied(&'static Timbre),
    /// Another tune, heard once.
    Aside(&'static Timbre),
    /// No tune, only drips: the rests are what keep an hour of it from tiring.
    Rest,
}

/// The shapes of a piece, which lasts about two minutes. The next has a new theme.
static FORMS: [&[Part]; 4] = {
    use Part::{Accompanied, Aside, Rest, Theme};
    [
        &[Theme(&KALIMBA), Accompanied(&MUSIC_BOX), Aside(&KALIMBA), Theme(&MUSIC_BOX), Rest],
        &[Theme(&MUSIC_BOX), Aside(&KALIMBA), Accompanied(&MUSIC_BOX), Rest],
        &[Theme(&KALIMBA), Aside(&MUSIC_BOX), Rest, Accompanied(&KALIMBA), Rest],
        &[Theme(&KALIMBA), Accompanied(&KALIMBA), Rest],
    ]
};

#[derive(Clone, Copy)]
struct Tune {
    progression: &'static Progression,
    melody: Melody,
}

impl Tune {
    fn new(dice: &mut Dice) -> Self {
        Self { progression: pick(dice, &PROGRESSIONS), melody: Melody::new(dice) }
    }
}

pub struct Verse {
    /// This verse's part, and those still to come in the piece.
    parts: &'static [Part],
    theme: Tune,
    tune: Tune,
    bar: usize,
}

impl Verse {
    /// The first verse of a new piece.
    pub fn first(dice: &mut Dice) -> Self {
        let theme = Tune::new(dice);
        Self { parts: *pick(dice, &FORMS), theme, tune: theme, bar: 0 }
    }

    pub fn play_bar(&mut self, dice: &mut Dice, mut play: impl FnMut(Note)) {
        let Tune { progression, melody } = self.tune;
        let (chord, part) = (progression[self.bar], self.parts[0]);
        pad(chord, dice, &mut play);
        match part {
            Part::Theme(timbre) | Part::Accompanied(timbre) | Part::Aside(timbre) => {
                for Beat { eighth, step } in melody.bar(self.bar, chord) {
                    let level = if eighth % 4 == 0 { 0.085 } else { 0.068 };
                    let note = timbre.note(scale(step), level, 2.6).pan((step - 6) as f32 * 0.08);
                    play(by_hand(note, eighth, dice));
                }
            }
            Part::Rest => drip(chord, dice, &mut play),
        }
        if matches!(part, Part::Accompanied(_)) && self.bar % 2 == 1 {
            for (eighth, hertz) in [2, 3, 5].into_iter().zip(chord.pad) {
                play(by_hand(KALIMBA.note(hertz, 0.045, 1.8).pan(-0.35), eighth, dice));
            }
        }
        self.bar += 1;
        if self.bar == progression.len() {
            *self = self.next(dice);
        }
    }

    fn next(&self, dice: &mut Dice) -> Self {
        let parts = &self.parts[1..];
        let tune = match parts.first() {
            None => return Self::first(dice),
            Some(Part::Theme(_) | Part::Accompanied(_)) => self.theme,
            Some(Part::Aside(_) | Part::Rest) => Tune::new(dice),
        };
        Self { parts, theme: self.theme, tune, bar: 0 }
    }
}

fn pad(chord: &Chord, dice: &mut Dice, play: &mut impl FnMut(Note)) {
    const SWELL: f32 = 1.3;
    let held = |hertz, level| PAD.note(hertz, level, 4.5).swell(SWELL).hold(BAR_SECONDS - SWELL);
    play(held(chord.bass, 0.026).wet(0.0));
    for (hertz, pan) in chord.pad.into_iter().zip([-0.55, 0.55, 0.0]) {
        // A shade out of tune, so that a note shared with the last chord cannot cancel it for long.
        play(held(hertz * (1.0 + 0.0015 * wobble(dice)), 0.017).pan(pan).wet(0.15));
    }
}

fn drip(chord: &Chord, dice: &mut Dice, play: &mut impl FnMut(Note)) {
    if dice.below(2) == 0 {
        let step = chord.settle(2 * STEPS_IN_OCTAVE - 1 + dice.below(4) as i32);
        let note = CRYSTAL.note(scale(step), 0.028, 2.0).pan(0.7 * wobble(dice));
        play(by_hand(note, 2 + dice.below(5) as u8, dice).wet(0.9));
    }
}

/// Puts a note on an eighth as a player would: never quite on time, nor twice with the same force.
fn by_hand(mut note: Note, eighth: u8, dice: &mut Dice) -> Note {
    // The pad is slow to speak, so the tune lags to meet it.
    const LAG: f32 = 0.35;
    note.level *= 1.0 + 0.15 * wobble(dice);
    note.at(LAG + f32::from(eighth) * EIGHTH_SECONDS + 0.012 * wobble(dice)).swell(0.005).wet(0.55)
}
