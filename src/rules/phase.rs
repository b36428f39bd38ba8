//! The stages of a turn.

use serde::Serialize;

/// One stage of a turn. Each but `Idle` and `Ended` has a step, which names the next.
///
/// ```text
/// Idle → Swapping → Matching → Exploding → Falling → Spawning → CascadeCheck → Idle
///           ↓          ↑                                          │   ├→ Shuffling → Idle
///          Idle        └──────────────────────────────────────────┘   └→ Ended
/// ```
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
    /// A board that cannot be played is rearranged.
    Shuffling,
    /// The game is over.
    Ended,
}

impl Phase {
    pub const ALL: [Self; 9] = [
        Self::Idle,
        Self::Swapping,
        Self::Matching,
        Self::Exploding,
        Self::Falling,
        Self::Spawning,
        Self::CascadeCheck,
        Self::Shuffling,
        Self::Ended,
    ];

    /// Whether nothing more happens until the player acts.
    #[inline(always)]
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Idle | Self::Ended)
    }
}
