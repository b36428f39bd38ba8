//! The one thing that the synthesizer can play, in a form that recipes can be written in.

use super::timbres::Timbre;

/// Times are in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: &'static Timbre,
    pub hertz: f32,
    pub level: f32,
    pub delay: f32,
    pub attack: f32,
    pub hold: f32,
    /// How long it takes to fall by 60 dB.
    pub ring: f32,
    /// What its pitch is multiplied by in the end.
    pub bend: f32,
    pub bend_seconds: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// How much of it goes into the cave.
    pub wet: f32,
}

impl Timbre {
    /// A note that is struck at once, in the middle.
    pub const fn note(&'static self, hertz: f32, level: f32, ring: f32) -> Note {
        // Deep notes stay out of the cave, where they would turn to mud.
        let wet = if hertz < 240.0 { 0.04 } else { 0.25 };
        Note {
            timbre: self,
            hertz,
            level,
            delay: 0.0,
            attack: 0.003,
            hold: 0.0,
            ring,
            bend: 1.0,
            bend_seconds: 0.0,
            pan: 0.0,
            wet,
        }
    }
}

impl Note {
    pub const fn at(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn swell(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn hold(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    pub const fn slide(self, to_hertz: f32, seconds: f32) -> Self {
        Self { bend: to_hertz / self.hertz, bend_seconds: seconds, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub const fn wet(self, wet: f32) -> Self {
        Self { wet, ..self }
    }
}
