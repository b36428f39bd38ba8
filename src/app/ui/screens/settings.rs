//! The settings dialog.

use bevy::prelude::*;

use super::keys;
use crate::{
    app::{
        data::Prefs,
        ui::kit::{
            Composed, Locales, Phrase, Ui, button, close_dialog, header, labelled, open_dialog,
            panel, readout, stepper, switch, theme,
        },
    },
    store::Settings,
};

const VOLUMES: &[f32] = &[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
const SPEEDS: &[f32] = &[0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0];
const TEXT_SIZES: &[f32] = &[1.0, 1.15, 1.3];

pub fn open(world: &mut World) {
    open_dialog(world, Composed::live(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let settings = &world.resource::<Prefs>().0;
    ui.spawn(panel(620.0, 26.0)).with_children(|ui| {
        header(ui, "settings", close_dialog, |_| {});
        share(ui, settings, "music", VOLUMES, |settings| &mut settings.music);
        share(ui, settings, "sound", VOLUMES, |settings| &mut settings.sound);
        share(ui, settings, "speed", SPEEDS, |settings| &mut settings.speed);
        share(ui, settings, "text-size", TEXT_SIZES, |settings| &mut settings.text_size);
        flag(ui, settings, "high-contrast", |settings| &mut settings.high_contrast);
        flag(ui, settings, "reduced-motion", |settings| &mut settings.reduced_motion);
        flag(ui, settings, "idle-hints", |settings| &mut settings.idle_hints);
        flag(ui, settings, "fullscreen", |settings| &mut settings.fullscreen);
        labelled(ui, "language", theme::FIGURE, |ui| {
            let name =
                if settings.language.is_some() { "language-name" } else { "system-language" };
            button("language", next_language)
                .label(name)
                .styled(theme::CAPTION)
                .sized(124.0, 40.0)
                .spawn(ui);
        });
        labelled(ui, "keys", theme::FIGURE, |ui| {
            button("keys", keys::open)
                .label("change")
                .styled(theme::CAPTION)
                .sized(124.0, 40.0)
                .spawn(ui);
        });
    });
}

fn share(
    ui: &mut Ui,
    settings: &Settings,
    name: &'static str,
    values: &'static [f32],
    field: fn(&mut Settings) -> &mut f32,
) {
    let now = *field(&mut settings.clone());
    labelled(ui, name, theme::FIGURE, |ui| {
        let shown = readout(Phrase::percent(now), theme::BODY, 80.0);
        stepper(ui, name, shown, move |world, step| {
            *field(&mut world.resource_mut::<Prefs>()) = step.through(values.iter().copied(), now)
        });
    });
}

fn flag(
    ui: &mut Ui,
    settings: &Settings,
    name: &'static str,
    field: fn(&mut Settings) -> &mut bool,
) {
    let is_on = *field(&mut settings.clone());
    labelled(ui, name, theme::FIGURE, |ui| {
        switch(ui, name, is_on, move |world| *field(&mut world.resource_mut::<Prefs>()) = !is_on)
    });
}

/// Goes through each language, and then back to the system's.
fn next_language(world: &mut World) {
    let now = world.resource::<Prefs>().language.clone();
    let all = [None].into_iter().chain(world.resource::<Locales>().tags().map(Some));
    let next = all.skip_while(|tag| *tag != now).nth(1).flatten();
    world.resource_mut::<Prefs>().language = next;
}
