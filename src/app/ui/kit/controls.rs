//! Controls for a value, made of buttons so that every device can work them.

use bevy::prelude::*;

use super::{
    Deed, Phrase, Ui, button, icon_button, left_text, row, text,
    theme::{self, Style},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Down,
    Up,
}

impl Step {
    /// The next of the rising `values` from `now`, or `now` if there is none that way.
    pub fn through<T: Copy + PartialOrd>(self, values: impl IntoIterator<Item = T>, now: T) -> T {
        let mut values = values.into_iter();
        match self {
            Self::Down => values.take_while(|&value| value < now).last(),
            Self::Up => values.find(|&value| value > now),
        }
        .unwrap_or(now)
    }
}

/// A line of a panel: a label, and on its right a control.
pub fn labelled(
    ui: &mut Ui,
    label: impl Into<Phrase>,
    style: Style,
    control: impl FnOnce(&mut Ui),
) {
    ui.spawn(Node { width: percent(100), ..row(4.0) }).with_children(|ui| {
        ui.spawn((
            left_text(label, style),
            Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() },
        ));
        control(ui);
    });
}

/// A minus and a plus, on either side of the `value` that they change.
pub fn stepper(
    ui: &mut Ui,
    name: &str,
    value: impl FnOnce(&mut Ui),
    change: impl Fn(&mut World, Step) + Clone + Send + Sync + 'static,
) {
    let key = |ui: &mut Ui, step, end, file| {
        let change = change.clone();
        icon_button(format!("{name}-{end}"), file, move |world| change(world, step))
            .sized(38.0, 40.0)
            .spawn(ui);
    };
    ui.spawn(Node { flex_shrink: 0.0, ..row(2.0) }).with_children(|ui| {
        key(ui, Step::Down, "down", "ui/minus");
        ui.spawn(Node { min_width: px(44), ..row(0.0) }).with_children(value);
        key(ui, Step::Up, "up", "ui/plus");
    });
}

/// A stepper's value, in room enough that the buttons stay where they are.
pub fn readout(value: Phrase, style: Style, width: f32) -> impl FnOnce(&mut Ui) {
    move |ui: &mut Ui| {
        _ = ui.spawn((Node { min_width: px(width), ..row(0.0) }, children![text(value, style)]))
    }
}

pub fn switch(ui: &mut Ui, name: &'static str, is_on: bool, flip: impl Deed) {
    button(name, flip)
        .label(if is_on { "on" } else { "off" })
        .chosen(is_on)
        .styled(theme::CAPTION)
        .sized(124.0, 40.0)
        .spawn(ui);
}

/// A button for each option, which is a value and the key of its label.
pub fn choices<T: Copy + PartialEq + Send + Sync + 'static>(
    ui: &mut Ui,
    options: &[(T, &'static str)],
    now: T,
    choose: fn(&mut World, T),
) {
    ui.spawn(Node { width: percent(100), ..row(6.0) }).with_children(|ui| {
        for &(value, name) in options {
            let plan = button(name, move |world| choose(world, value)).chosen(value == now);
            plan.styled(theme::FIGURE).sized(0.0, 52.0).spawn(ui).entry::<Node>().and_modify(
                |mut node| {
                    (node.flex_grow, node.flex_basis) = (1.0, px(0));
                },
            );
        }
    });
}
