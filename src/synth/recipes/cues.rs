//! The sounds that answer the player: touches, praise and results.

use crate::synth::{note::Note, pitch::*, timbres::*};

pub static CLICK: &[Note] = &[WOOD.note(G5, 0.26, 0.07).wet(0.05)];

pub static PICK: &[Note] =
    &[BUBBLE.note(D5, 0.17, 0.14).slide(G5, 0.03).wet(0.1), CRYSTAL.note(G6, 0.03, 0.2)];

pub static SWAP: &[Note] = &[
    AIR.note(450.0, 0.13, 0.2).swell(0.05).slide(1100.0, 0.16).pan(-0.15).wet(0.1),
    BUBBLE.note(300.0, 0.08, 0.16).swell(0.03).slide(480.0, 0.12).pan(0.15).wet(0.1),
];

pub static REFUSE: &[Note] =
    &[KALIMBA.note(E4, 0.2, 0.18).wet(0.05), KALIMBA.note(C4, 0.22, 0.28).at(0.11).wet(0.05)];

/// It comes with a match, so it waits for the chime to speak first.
pub static WELL_AIMED: &[Note] = &[
    BELL.note(G5, 0.17, 0.4).at(0.09).pan(-0.2),
    BELL.note(C6, 0.2, 1.0).at(0.19).pan(0.2).wet(0.4),
    BELL.note(E5, 0.1, 0.9).at(0.19),
];

pub static HINT: &[Note] = &[
    CRYSTAL.note(A5, 0.06, 0.8).swell(0.025).pan(-0.2).wet(0.5),
    CRYSTAL.note(D6, 0.05, 1.0).at(0.16).swell(0.025).pan(0.2).wet(0.5),
];

/// Octaves and a fifth, which are in key from C, D and G.
pub static STAR: &[Note] = &[
    DRUM.note(C3, 0.18, 0.2),
    BELL.note(C5, 0.28, 1.3),
    CRYSTAL.note(G5, 0.12, 1.0).at(0.04).pan(-0.35),
    CRYSTAL.note(C6, 0.12, 1.2).at(0.08).pan(0.35).wet(0.5),
];

pub static FIREWORK: &[Note] = &[
    DRUM.note(210.0, 0.24, 0.25).slide(80.0, 0.08).wet(0.2),
    DUST.note(850.0, 0.2, 0.4).slide(300.0, 0.25).wet(0.5),
    AIR.note(7000.0, 0.04, 0.05).at(0.14).pan(-0.6),
    AIR.note(8200.0, 0.035, 0.05).at(0.21).pan(0.5),
    AIR.note(6600.0, 0.03, 0.05).at(0.25).pan(-0.2),
    AIR.note(7600.0, 0.02, 0.05).at(0.36).pan(0.7),
];

pub static WIN: &[Note] = &[
    BELL.note(G4, 0.22, 0.6).pan(-0.3),
    BELL.note(C5, 0.22, 0.6).at(0.12).pan(-0.1),
    BELL.note(E5, 0.22, 0.6).at(0.24).pan(0.1),
    BELL.note(G5, 0.23, 0.8).at(0.36).pan(0.3),
    BELL.note(E5, 0.18, 0.5).at(0.6),
    BELL.note(G5, 0.2, 0.5).at(0.72),
    BELL.note(C6, 0.24, 2.2).at(0.84).wet(0.4),
    BELL.note(E5, 0.1, 2.0).at(0.85).pan(-0.4),
    PAD.note(C3, 0.12, 2.0).at(0.8).swell(0.06).hold(0.3),
    PAD.note(G4, 0.07, 2.0).at(0.8).swell(0.1).hold(0.3).pan(0.4),
    CRYSTAL.note(E6, 0.07, 1.2).at(1.02).pan(-0.5).wet(0.6),
    CRYSTAL.note(G6, 0.06, 1.4).at(1.14).pan(0.5).wet(0.6),
];

/// A sigh into the relative minor, and no scolding.
pub static LOSE: &[Note] = &[
    KALIMBA.note(E5, 0.18, 0.8).pan(0.2),
    KALIMBA.note(D5, 0.17, 0.8).at(0.24),
    KALIMBA.note(C5, 0.17, 0.9).at(0.5).pan(-0.2),
    KALIMBA.note(A4, 0.19, 2.0).at(0.84),
    PAD.note(A3, 0.08, 2.0).at(0.7).swell(0.25),
    PAD.note(E4, 0.05, 2.0).at(0.7).swell(0.25),
];
