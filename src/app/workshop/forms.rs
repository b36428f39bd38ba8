//! The controls for a level's rules and its other keys.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    Editor,
    editor::{edit, resize},
};
use crate::{
    app::ui::kit::{
        Phrase, Prompt, Step, Ui, button, labelled, readout, stepper, switch, text, theme,
    },
    level::{Level, Stars},
    rules::{Rules, Shape, Size},
    text::brief,
};

const STAR_STEP: u64 = 1000;

pub fn rules(world: &World, ui: &mut Ui) {
    let setup = &world.resource::<Editor>().level().setup;
    let (rules, size) = (setup.rules, setup.board.size());
    small_number(ui, "rows", size.rows, Size::SIDES, move |level, rows| {
        resize(level, Size { rows, ..size })
    });
    small_number(ui, "cols", size.cols, Size::SIDES, move |level, cols| {
        resize(level, Size { cols, ..size })
    });
    small_number(ui, "kinds", rules.kinds, Rules::KINDS, |level, kinds| {
        level.setup.rules.kinds = kinds
    });
    small_number(ui, "min-match", rules.min_match, Rules::MIN_MATCHES, |level, least| {
        level.setup.rules.min_match = least
    });
    small_number(ui, "blast-radius", rules.blast_radius, Rules::BLAST_RADII, |level, radius| {
        level.setup.rules.blast_radius = radius
    });
    labelled(ui, "shape", theme::SMALL, |ui| {
        let (label, other) = if rules.shape == Shape::Line {
            ("line", Shape::Cluster)
        } else {
            ("cluster", Shape::Line)
        };
        let flip = move |world: &mut World| edit(world, |level| level.setup.rules.shape = other);
        button("shape", flip).label(label).styled(theme::CAPTION).sized(124.0, 40.0).spawn(ui);
    });
    labelled(ui, "refill", theme::SMALL, |ui| {
        switch(ui, "refill", rules.refill, |world| {
            edit(world, |level| level.setup.rules.refill ^= true)
        })
    });
    labelled(ui, "specials", theme::SMALL, |ui| {
        switch(ui, "specials", rules.specials, |world| {
            edit(world, |level| level.setup.rules.specials ^= true)
        })
    });
}

pub fn extras(world: &World, ui: &mut Ui) {
    let level = world.resource::<Editor>().level();
    let Stars { two, three } = level.stars.unwrap_or(Stars { two: 0, three: 0 });
    let set_stars =
        |level: &mut Level, two, three| level.stars = (three > 0).then_some(Stars { two, three });
    labelled(ui, "two-stars", theme::SMALL, |ui| {
        amount(ui, "two-stars", (two > 0).then_some(two), STAR_STEP, move |level, two| {
            set_stars(level, two, three.max(two))
        })
    });
    labelled(ui, "three-stars", theme::SMALL, |ui| {
        amount(ui, "three-stars", (three > 0).then_some(three), STAR_STEP, move |level, three| {
            set_stars(level, two.min(three), three)
        })
    });
    limit(ui, "par-label", level.par, 1, |level| &mut level.par);

    let tip = level.tip.clone().unwrap_or_default();
    ui.spawn(text(Phrase::Verbatim(brief(&tip, 80)), theme::SMALL.coloured(theme::INK)));
    let write_tip = move |world: &mut World| {
        let prompt = Prompt {
            title: "edit-tip".into(),
            text: tip.clone(),
            read: |line| Ok((!line.is_empty()).then(|| line.to_owned())),
        };
        prompt.open(world, |world, tip| edit(world, |level| level.tip = tip));
    };
    button("edit-tip", write_tip)
        .icon("ui/pencil")
        .tip("edit-tip-about")
        .styled(theme::SMALL)
        .sized(200.0, 44.0)
        .spawn(ui);
}

fn small_number(
    ui: &mut Ui,
    name: &'static str,
    now: u8,
    range: RangeInclusive<u8>,
    set: impl Fn(&mut Level, u8) + Copy + Send + Sync + 'static,
) {
    labelled(ui, name, theme::SMALL, |ui| {
        let shown = readout(Phrase::number(now), theme::BODY, 44.0);
        stepper(ui, name, shown, move |world, step| {
            edit(world, |level| set(level, step.through(range.clone(), now)))
        });
    });
}

/// A count that zero turns off.
pub fn limit(
    ui: &mut Ui,
    name: &'static str,
    now: Option<u32>,
    unit: u64,
    field: fn(&mut Level) -> &mut Option<u32>,
) {
    let set = move |level: &mut Level, count: u64| {
        *field(level) = (count > 0).then(|| count.try_into().unwrap_or(u32::MAX))
    };
    labelled(ui, name, theme::SMALL, |ui| amount(ui, name, now.map(u64::from), unit, set));
}

/// A number that steps by `unit`, and can be pressed to type it.
pub fn amount(
    ui: &mut Ui,
    name: &str,
    now: Option<u64>,
    unit: u64,
    set: impl Fn(&mut Level, u64) + Copy + Send + Sync + 'static,
) {
    let type_it = move |world: &mut World| {
        let read = |line: &str| {
            line.replace([',', ' '], "").parse::<u64>().map_err(|_| "not-a-number".into())
        };
        let prompt =
            Prompt { title: "type-number".into(), text: now.unwrap_or_default().to_string(), read };
        prompt.open(world, move |world, number| edit(world, |level| set(level, number)));
    };
    let label = match now {
        None => "none".into(),
        Some(huge @ 1_000_000..) => Phrase::Verbatim(format!("{:.1e}", huge as f64)),
        Some(number) => Phrase::Verbatim(number.to_string()),
    };
    let shown = |ui: &mut Ui| {
        _ = button(name.to_owned(), type_it)
            .label(label)
            .tip("type-number-about")
            .plate(None)
            .styled(theme::SMALL)
            .sized(44.0, 40.0)
            .spawn(ui)
    };
    stepper(ui, name, shown, move |world, step| {
        let now = now.unwrap_or_default();
        edit(world, |level| {
            set(
                level,
                if step == Step::Up { now.saturating_add(unit) } else { now.saturating_sub(unit) },
            )
        });
    });
}
