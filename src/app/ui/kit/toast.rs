//! A line of news along the top of the window, clear of the board's cells.

use std::time::Duration;

use bevy::prelude::*;

use super::{Phrase, row, text, theme};
use crate::app::{
    Stage,
    view::{Icon, Plate},
    wake::WakeIn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show).add_systems(Update, expire.in_set(Stage::Show));
}

/// Trigger this to replace whatever the line says.
#[derive(Event, Clone)]
pub enum Toast {
    News(Phrase),
    Warning(Phrase),
    /// It stays until another replaces it.
    Standing(Phrase, Color),
    Clear,
}

#[derive(Component)]
struct Strip {
    stays_for: Duration,
    /// Set when it is first shown, as the clock stands still while the game sleeps or loads.
    since: Option<Duration>,
}

fn show(toast: On<Toast>, mut commands: Commands, old: Query<Entity, With<Strip>>) {
    old.iter().for_each(|strip| commands.entity(strip).despawn());
    let (phrase, colour, stays_for) = match toast.event().clone() {
        Toast::News(phrase) => (phrase, theme::INK, Duration::from_secs(5)),
        Toast::Warning(phrase) => (phrase, theme::DANGER, Duration::from_secs(12)),
        Toast::Standing(phrase, colour) => (phrase, colour, Duration::MAX),
        Toast::Clear => return,
    };
    commands.spawn((
        Strip { stays_for, since: None },
        Node { position_type: PositionType::Absolute, width: percent(100), top: px(2), ..row(0.0) },
        GlobalZIndex(1),
        Pickable::IGNORE,
        children![(
            Node { max_width: percent(99), padding: UiRect::axes(px(16), px(5)), ..row(0.0) },
            Icon::plate(Plate::Well),
            Pickable::IGNORE,
            children![text(phrase, theme::SMALL.coloured(colour))],
        )],
    ));
}

fn expire(
    mut commands: Commands,
    strip: Single<(Entity, &mut Strip)>,
    time: Res<Time<Real>>,
    mut wake: MessageWriter<WakeIn>,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    let (entity, mut strip) = strip.into_inner();
    let shown_for = time.elapsed() - *strip.since.get_or_insert(time.elapsed());
    match strip.stays_for.checked_sub(shown_for) {
        Some(left) => _ = wake.write(WakeIn(left)),
        None => {
            commands.entity(entity).despawn();
            redraw.write(bevy::window::RequestRedraw);
        }
    }
}
