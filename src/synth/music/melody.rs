//! Tunes of eight bars: a motif, its reply and a pause, and then the motif again, heading home.

use super::{harmony::Chord, pick};
use crate::rules::Dice;

/// The eighths of a bar on which notes fall.
type Rhythm = &'static [u8];
/// Steps of the scale, from a bar's first note.
type Contour = [i32; 4];

const MOTIFS: [Rhythm; 8] = [
    &[0, 2, 4],
    &[0, 3, 4],
    &[0, 3, 6],
    &[0, 1, 2, 4],
    &[0, 2, 3, 6],
    &[2, 3, 4],
    &[0, 4, 6],
    &[1, 2, 4, 6],
];
const REPLIES: [Rhythm; 5] = [&[0], &[0, 4], &[0, 3], &[0, 6], &[2, 4]];
const CONTOURS: [Contour; 10] = [
    [0, 1, 2, 1],
    [0, -1, -2, -1],
    [0, 1, 0, -1],
    [0, -1, 0, 1],
    [0, 2, 1, 0],
    [0, -2, -1, 0],
    [0, 1, 3, 2],
    [0, 0, 1, 2],
    [0, 2, 1, 2],
    [0, -1, 1, 0],
];
/// Where each bar starts, in steps above middle C. Each arch ends on the C above it.
const ARCHES: [[i32; 8]; 5] = [
    [5, 6, 7, 6, 5, 7, 6, 5],
    [7, 6, 5, 6, 7, 8, 6, 5],
    [4, 5, 7, 6, 4, 6, 7, 5],
    [8, 7, 6, 6, 8, 7, 6, 5],
    [5, 4, 6, 3, 5, 7, 4, 5],
];
/// Above this a tune would be taken for the chime of a long cascade.
const HIGHEST_STEP: i32 = 10;

#[derive(Clone, Copy)]
pub struct Melody {
    motif: (Rhythm, Contour),
    reply: (Rhythm, Contour),
    /// It leads to the last note.
    turn: (Rhythm, Contour),
    arch: [i32; 8],
}

impl Melody {
    pub fn new(dice: &mut Dice) -> Self {
        let mut figure = |rhythms: &[Rhythm]| (*pick(dice, rhythms), *pick(dice, &CONTOURS));
        let (motif, reply, turn) = (figure(&MOTIFS), figure(&REPLIES), figure(&MOTIFS));
        Self { motif, reply, turn, arch: *pick(dice, &ARCHES) }
    }

    /// The notes of a bar, each as its eighth and its step of the scale.
    pub fn bar(&self, bar: usize, chord: &Chord) -> impl Iterator<Item = (u8, i32)> {
        let (rhythm, contour) = match bar {
            0 | 2 | 4 => self.motif,
            1 | 5 => self.reply,
            6 => self.turn,
            _ => (&[0][..], [0; 4]),
        };
        let first = chord.settle(self.arch[bar]);
        rhythm.iter().zip(contour).enumerate().map(move |(nth, (&eighth, rise))| {
            let step = (first + rise).min(HIGHEST_STEP);
            // Passing notes may rub against the chord, but not one that is left ringing.
            let lingers = nth + 1 == rhythm.len() && eighth <= 4;
            (eighth, if lingers { chord.settle(step) } else { step })
        })
    }
}
