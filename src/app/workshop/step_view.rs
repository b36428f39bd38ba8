//! The step view: it names each phase, and marks what each tile did in it.

use bevy::{prelude::*, sprite::Text2dShadow};

use crate::{
    app::{
        Stage,
        data::Prefs,
        input::{Action, key_label, key_of},
        play::{BoardRoot, GridPos, Layout, Session, Stepping, TileState, centre_of},
        screen::Screen,
        ui::kit::{Locales, Phrase, Toast, theme},
        view::{Layer, Painted, Picture},
    },
    rules::Phase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            mark_tiles.in_set(Stage::Act).run_if(|stepping: Res<Stepping>| stepping.is_on),
            name_phase.in_set(Stage::Show),
        ),
    );
}

/// The key of a state's label, and its colour.
fn look_of(state: TileState) -> Option<(&'static str, Color)> {
    Some(match state {
        TileState::Idle | TileState::Primed => return None,
        TileState::Swapping { .. } | TileState::Rebounding { .. } => ("state-swapped", theme::INK),
        TileState::Matched | TileState::Detonating { .. } => ("state-matched", theme::GOLD),
        TileState::Blasted { .. } => ("state-blasted", theme::DANGER),
        TileState::Charging => ("state-special", theme::FOCUS),
        TileState::Subsiding => ("state-freed", theme::FOCUS),
        TileState::Leaving => ("state-delivered", theme::FOCUS),
        TileState::Smothered => ("state-taken", theme::DANGER),
        TileState::Falling { .. } => ("state-fell", theme::SOFT_INK),
        TileState::Spawning(_) => ("state-new", theme::FOCUS),
        TileState::Shuffling { .. } => ("state-shuffled", theme::SOFT_INK),
    })
}

/// The marks outlast the states, and the tiles too, until the phase is over.
fn mark_tiles(
    mut commands: Commands,
    tiles: Query<(&GridPos, &TileState), Changed<TileState>>,
    root: Single<Entity, With<BoardRoot>>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
    locales: Res<Locales>,
    prefs: Res<Prefs>,
) {
    let cell = layout.cell_size();
    for (pos, state) in tiles.iter().filter(|_| *phase != Phase::CascadeCheck) {
        let Some((key, color)) = look_of(*state) else { continue };
        let label = locales.spell(&key.into(), prefs.language.as_deref());
        commands.spawn((
            Painted(Picture::File("ui/brackets")),
            Sprite { color, ..Sprite::sized(Vec2::ONE) },
            Layer::Badges.at(centre_of(pos.0)),
            ChildOf(*root),
            DespawnOnExit(**phase),
            children![
                (
                    Sprite::from_color(theme::SHADOW.with_alpha(0.9), Vec2::new(0.94, 0.26)),
                    Transform::from_xyz(0.0, -0.3, 0.1)
                ),
                (
                    Text2d(label),
                    TextFont::from_font_size((cell * 0.21).round().max(6.0)),
                    TextColor(color),
                    Text2dShadow { offset: Vec2::NEG_Y, color: theme::SHADOW },
                    Transform::from_xyz(0.0, -0.3, 0.2).with_scale(Vec3::splat(1.0 / cell)),
                ),
            ],
        ));
    }
}

fn name_phase(
    mut commands: Commands,
    stepping: Res<Stepping>,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    session: Option<Res<Session>>,
    prefs: Res<Prefs>,
    mut named: Local<Option<Phrase>>,
) {
    let line = phase.zip(session).filter(|_| stepping.is_on && *screen == Screen::Playing).map(
        |(phase, session)| {
            let about = Phrase::key(format!("phase-{:?}", **phase).to_lowercase())
                .count("wave", session.game().waves());
            let key = key_label(key_of(Action::Confirm, &prefs));
            if phase.is_settled() {
                about
            } else {
                Phrase::key("phase-held").phrase("phase", about).text("key", key)
            }
        },
    );
    if *named != line {
        commands
            .trigger(line.clone().map_or(Toast::Clear, |line| Toast::Standing(line, theme::GOLD)));
        *named = line;
    }
}
