//! The sounds of gems, blasts and blockers.

use crate::synth::{note::Note, pitch::*, timbres::*};

/// All octaves, so that it is in key on whichever note it is moved to.
pub static MATCH: &[Note] = &[
    CRYSTAL.note(C5, 0.3, 1.0).wet(0.35),
    BUBBLE.note(C4, 0.08, 0.25),
    CRYSTAL.note(C6, 0.05, 0.5).at(0.045).pan(0.35).wet(0.5),
];

/// Having nowhere higher to go, it glitters.
pub static TOP_MATCH: &[Note] = &[
    CRYSTAL.note(A6, 0.3, 0.9).wet(0.35),
    BUBBLE.note(A5, 0.08, 0.25),
    CRYSTAL.note(E6, 0.07, 0.5).at(0.06).pan(-0.45).wet(0.5),
    CRYSTAL.note(C6, 0.07, 0.5).at(0.12).pan(0.45).wet(0.5),
];

pub static BLAST: &[Note] = &[
    DRUM.note(150.0, 0.3, 0.32).slide(62.0, 0.12),
    DUST.note(520.0, 0.14, 0.28).slide(170.0, 0.2).wet(0.15),
];

pub static LAND: &[Note] =
    &[WOOD.note(235.0, 0.12, 0.08), SHARD.note(1250.0, 0.015, 0.06).wet(0.1)];

pub static SPECIAL_MADE: &[Note] = &[
    AIR.note(600.0, 0.05, 0.3).swell(0.14).slide(1600.0, 0.25),
    CRYSTAL.note(G5, 0.13, 0.4).pan(-0.3),
    CRYSTAL.note(C6, 0.14, 0.5).at(0.06),
    CRYSTAL.note(G6, 0.16, 1.0).at(0.12).pan(0.3).wet(0.5),
];

pub static ROCKET: &[Note] = &[
    DRUM.note(190.0, 0.24, 0.18).slide(90.0, 0.08),
    AIR.note(350.0, 0.28, 0.6).swell(0.05).hold(0.06).slide(1500.0, 0.45).pan(-0.5),
    AIR.note(420.0, 0.28, 0.6).swell(0.07).hold(0.06).slide(1300.0, 0.45).pan(0.5),
    BUBBLE.note(380.0, 0.07, 0.55).swell(0.05).slide(1400.0, 0.45),
];

pub static BOMB: &[Note] = &[
    DRUM.note(135.0, 0.5, 0.9).slide(44.0, 0.25),
    DUST.note(900.0, 0.28, 0.6).slide(150.0, 0.35).pan(-0.4),
    DUST.note(700.0, 0.28, 0.7).slide(130.0, 0.4).pan(0.4),
    DUST.note(110.0, 0.18, 1.3).swell(0.07),
    WOOD.note(610.0, 0.04, 0.08).at(0.24).pan(0.6),
    WOOD.note(470.0, 0.03, 0.08).at(0.35).pan(-0.6),
];

pub static PRISM: &[Note] = &[
    PAD.note(C4, 0.16, 1.2).swell(0.18),
    AIR.note(6500.0, 0.018, 0.9).swell(0.25).slide(9500.0, 0.6),
    CRYSTAL.note(C5, 0.16, 0.7).pan(-0.6),
    CRYSTAL.note(E5, 0.16, 0.7).at(0.05).pan(0.5),
    CRYSTAL.note(G5, 0.16, 0.7).at(0.1).pan(-0.4),
    CRYSTAL.note(A5, 0.16, 0.8).at(0.15).pan(0.3),
    CRYSTAL.note(D6, 0.16, 0.9).at(0.2).pan(-0.3),
    CRYSTAL.note(E6, 0.16, 1.0).at(0.25).pan(0.5),
    CRYSTAL.note(G6, 0.17, 1.4).at(0.3).wet(0.5),
];

pub static PAIR: &[Note] = &[
    DRUM.note(160.0, 0.44, 1.1).slide(41.0, 0.35),
    DUST.note(1000.0, 0.24, 0.9).slide(130.0, 0.5).pan(-0.5),
    DUST.note(300.0, 0.2, 1.3).swell(0.08).slide(100.0, 0.6).pan(0.5),
    BELL.note(C4, 0.18, 1.8).at(0.04),
    BELL.note(G4, 0.16, 1.6).at(0.08).pan(-0.4),
    BELL.note(E5, 0.15, 1.5).at(0.12).pan(0.4),
    CRYSTAL.note(C6, 0.14, 1.5).at(0.16).wet(0.5),
];

pub static ICE: &[Note] = &[
    AIR.note(7500.0, 0.05, 0.07),
    SHARD.note(1500.0, 0.2, 0.18),
    SHARD.note(1180.0, 0.13, 0.15).at(0.035),
];

pub static CRATE: &[Note] = &[
    WOOD.note(250.0, 0.33, 0.17).wet(0.1),
    DUST.note(750.0, 0.13, 0.09),
    WOOD.note(340.0, 0.15, 0.11).at(0.05),
];

pub static STEEL: &[Note] = &[METAL.note(410.0, 0.24, 0.6), DRUM.note(170.0, 0.14, 0.1)];

pub static CHAIN: &[Note] = &[
    METAL.note(830.0, 0.2, 0.14).pan(-0.15),
    METAL.note(930.0, 0.15, 0.12).at(0.045).pan(0.15),
    METAL.note(740.0, 0.15, 0.24).at(0.1),
];

pub static CREEPER: &[Note] = &[
    BUBBLE.note(520.0, 0.25, 0.15).slide(190.0, 0.09),
    AIR.note(1200.0, 0.13, 0.15).slide(450.0, 0.1),
    BUBBLE.note(260.0, 0.11, 0.1).at(0.07).slide(420.0, 0.06),
];

pub static SHATTER: &[Note] = &[
    DUST.note(800.0, 0.16, 0.2).slide(400.0, 0.15),
    AIR.note(8000.0, 0.04, 0.3),
    SHARD.note(1330.0, 0.18, 0.25),
    SHARD.note(1620.0, 0.14, 0.22).at(0.04).pan(0.45),
    SHARD.note(1060.0, 0.11, 0.25).at(0.095).pan(-0.45),
    SHARD.note(1480.0, 0.07, 0.2).at(0.165).pan(0.25),
    SHARD.note(1240.0, 0.04, 0.25).at(0.26).pan(-0.25),
];

pub static RELIC: &[Note] = &[
    BELL.note(G4, 0.2, 1.0).pan(-0.2),
    BELL.note(C5, 0.2, 1.2).at(0.1),
    BELL.note(G5, 0.2, 1.6).at(0.2).pan(0.2).wet(0.4),
    CRYSTAL.note(E6, 0.07, 1.2).at(0.3).wet(0.6),
];

pub static CREEP: &[Note] = &[
    AIR.note(260.0, 0.12, 0.45).swell(0.14).slide(620.0, 0.4),
    BUBBLE.note(140.0, 0.14, 0.25).swell(0.02).slide(215.0, 0.12),
    BUBBLE.note(170.0, 0.13, 0.22).at(0.13).swell(0.02).slide(270.0, 0.12),
    BUBBLE.note(150.0, 0.12, 0.3).at(0.27).swell(0.02).slide(320.0, 0.16),
];

pub static SHUFFLE: &[Note] = &[
    AIR.note(400.0, 0.11, 0.5).swell(0.18).slide(1200.0, 0.4).pan(-0.5),
    AIR.note(1200.0, 0.1, 0.5).at(0.25).swell(0.15).slide(450.0, 0.45).pan(0.5),
    KALIMBA.note(E5, 0.11, 0.2).at(0.04).pan(-0.6),
    KALIMBA.note(A5, 0.11, 0.2).at(0.13).pan(0.4),
    KALIMBA.note(D5, 0.12, 0.2).at(0.2).pan(-0.3),
    KALIMBA.note(G5, 0.12, 0.2).at(0.27).pan(0.6),
    KALIMBA.note(A4, 0.12, 0.2).at(0.36).pan(-0.4),
    KALIMBA.note(C5, 0.14, 0.5).at(0.48),
];
