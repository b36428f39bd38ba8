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

/// The notes of one bar, wherever it starts.
#[derive(Clone, Copy)]
struct Figure {
    rhythm: Rhythm,
    contour: Contour,
}

/// A note of a tune.
pub struct Beat {
    pub eighth: u8,
    /// Of the scale, above middle C.
    pub step: i32,
}

#[derive(Clone, Copy)]
pub struct Melody {
    motif: Figure,
    reply: Figure,
    /// It leads to the last note.
    turn: Figure,
    arch: [i32; 8],
}

impl Melody {
    pub fn new(dice: &mut Dice) -> Self {
        let mut figure = |rhythms: &[Rhythm]| Figure {
            rhythm: pick(dice, rhythms),
            contour: *pick(dice, &CONTOURS),
        };
        let (motif, reply, turn) = (figure(&MOTIFS), figure(&REPLIES), figure(&MOTIFS));
        Self { motif, reply, turn, arch: *pick(dice, &ARCHES) }
    }

    pub fn bar(&self, bar: usize, chord: &Chord) -> impl Iterator<Item = Beat> {
        let Figure { rhythm, contour } = match bar {
            0 | 2 | 4 => self.motif,
            1 | 5 => self.reply,
            6 => self.turn,
            _ => Figure { rhythm: &[0], contour: [0; 4] },
        };
        let first = chord.settle(self.arch[bar]);
        rhythm.iter().zip(contour).enumerate().map(move |(nth, (&eighth, rise))| {
            let step = (first + rise).min(HIGHEST_STEP);
            // Passing notes may rub against the chord, but not one that is left ringing.
            let lingers = nth + 1 == rhythm.len() && eighth <= 4;
            Beat { eighth, step: if lingers { chord.settle(step) } else { step } }
        })
    }
}
