//! What things are made of.

pub const PARTIALS: usize = 4;

pub enum Timbre {
    /// A few sine waves, which cannot alias. Each has its pitch, its level and how long it rings,
    /// as shares of the note's own.
    Tone { pitches: [f32; PARTIALS], levels: [f32; PARTIALS], rings: [f32; PARTIALS] },
    /// A band of noise around the note's pitch. The more focus, the narrower.
    Noise { focus: f32 },
}

const fn tone(pitches: [f32; PARTIALS], levels: [f32; PARTIALS], rings: [f32; PARTIALS]) -> Timbre {
    Timbre::Tone { pitches, levels, rings }
}

/// Its two fundamentals beat slowly, as those of a real glass do.
pub static CRYSTAL: Timbre =
    tone([1.0, 1.004, 2.0, 5.4], [0.7, 0.3, 0.24, 0.1], [1.0, 0.9, 0.5, 0.22]);
pub static BELL: Timbre =
    tone([1.0, 2.0, 3.0, 4.2], [0.8, 0.35, 0.14, 0.07], [1.0, 0.7, 0.45, 0.25]);
pub static KALIMBA: Timbre =
    tone([1.0, 2.0, 3.0, 6.27], [1.0, 0.12, 0.04, 0.1], [1.0, 0.4, 0.2, 0.06]);
pub static MUSIC_BOX: Timbre =
    tone([1.0, 1.002, 2.0, 4.0], [0.7, 0.25, 0.2, 0.1], [1.0, 1.0, 0.55, 0.22]);
pub static PAD: Timbre =
    tone([1.0, 1.003, 1.998, 3.003], [0.7, 0.25, 0.25, 0.07], [1.0, 1.0, 0.8, 0.6]);
pub static BUBBLE: Timbre =
    tone([1.0, 2.0, 3.0, 4.0], [1.0, 0.12, 0.03, 0.0], [1.0, 0.6, 0.4, 0.3]);
/// Its overtones carry it on speakers too small for its fundamental.
pub static DRUM: Timbre = tone([1.0, 1.6, 2.3, 3.4], [0.85, 0.3, 0.22, 0.1], [1.0, 0.6, 0.5, 0.35]);
pub static WOOD: Timbre =
    tone([1.0, 1.83, 2.71, 4.1], [0.7, 0.42, 0.25, 0.12], [1.0, 0.7, 0.5, 0.3]);
pub static METAL: Timbre =
    tone([1.0, 1.47, 2.09, 3.56], [0.5, 0.38, 0.3, 0.12], [1.0, 0.85, 0.7, 0.4]);
pub static SHARD: Timbre =
    tone([1.0, 1.19, 3.9, 5.3], [0.6, 0.35, 0.16, 0.14], [1.0, 0.7, 0.5, 0.4]);
pub static DUST: Timbre = Timbre::Noise { focus: 0.6 };
pub static AIR: Timbre = Timbre::Noise { focus: 2.0 };
