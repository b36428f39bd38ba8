//! The stages of a turn.

use serde::Serialize;

/// One stage of a turn. Each but `Idle` and `Ended` has a step, which names the next.
///
/// A turn runs `Idle → Swapping → Matching → Exploding → Falling → Spawning → CascadeCheck`, and
/// goes back to `Matching` for each further wave. `Creeping` and `Shuffling` follow if they are
/// due, and then `Idle` or `Ended`. Firing a special skips `Swapping`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Phase {
    /// The board is settled, and waits for a move.
    Idle,
    /// Two tiles change places, or try to and slide back.
    Swapping,
    /// Every match on the board is found.
    Matching,
    /// The matches explode.
    Exploding,
    /// Tiles drop into the gaps.
    Falling,
    /// New gems fill what is left empty.
    Spawning,
    /// Another wave follows, or the turn ends. A game also begins here.
    CascadeCheck,
    /// The creeper takes a gem.
    Creeping,
    /// A board that cannot be played is rearranged.
    Shuffling,
    /// The game is over.
    Ended,
}

impl Phase {
    pub const ALL: [Self; 10] = [
        Self::Idle,
        Self::Swapping,
        Self::Matching,
        Self::Exploding,
        Self::Falling,
        Self::Spawning,
        Self::CascadeCheck,
        Self::Creeping,
        Self::Shuffling,
        Self::Ended,
    ];

    /// Whether nothing more happens until the player acts.
    #[inline(always)]
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Idle | Self::Ended)
    }
}
