//! What a key or a gamepad's button can mean.

use bevy::prelude::*;

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Confirm,
    /// Drop the selection, or else pause, or else leave the screen.
    Back,
    Hint,
    Undo,
    Redo,
    /// Try the level in the workshop, or go back to it.
    Try,
    Fullscreen,
}

impl Action {
    pub const ALL: [Self; 11] = [
        Self::Go(Direction::Up),
        Self::Go(Direction::Down),
        Self::Go(Direction::Left),
        Self::Go(Direction::Right),
        Self::Confirm,
        Self::Back,
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Try,
        Self::Fullscreen,
    ];

    /// Its name in the settings file and in the locales.
    pub fn name(self) -> String {
        match self {
            Self::Go(direction) => format!("{direction:?}"),
            other => format!("{other:?}"),
        }
        .to_lowercase()
    }
}

/// The actions of this frame, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Actions(Vec<Action>);
