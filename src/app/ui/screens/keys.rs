//! The dialog in which keys are rebound.

use bevy::prelude::*;

use crate::app::{
    Stage,
    data::Prefs,
    input::{Action, Rebinding, key_label, key_of},
    ui::kit::{
        Composed, Phrase, Ui, button, close_dialog, column, grid, header, labelled, open_dialog,
        panel, text, theme,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_rebinding.in_set(Stage::Show).run_if(resource_changed::<Rebinding>),
    )
    .add_observer(|_: On<Remove<Bindings>>, mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
}

#[derive(Component)]
struct Bindings;

pub fn open(world: &mut World) {
    let compose = |_: &World, ui: &mut Ui| {
        ui.spawn(panel(820.0, 26.0)).with_children(|ui| {
            header(ui, "keys", close_dialog, |_| {});
            ui.spawn((
                Node { column_gap: px(36), ..grid(2, 8.0) },
                Bindings,
                Composed::live(bindings),
            ));
            ui.spawn(text("keys-note", theme::CAPTION));
            button("reset-keys", |world| world.resource_mut::<Prefs>().keys.clear())
                .small()
                .spawn(ui);
        });
    };
    open_dialog(world, Composed::once(compose));
}

fn bindings(world: &World, ui: &mut Ui) {
    for action in Action::ALL {
        let name = format!("action-{}", action.name());
        let is_waiting = world.resource::<Rebinding>().0 == Some(action);
        let key = if is_waiting {
            "press-a-key".into()
        } else {
            Phrase::Verbatim(key_label(key_of(action, world.resource::<Prefs>())))
        };
        ui.spawn(Node { width: px(360), ..column(0.0) }).with_children(|ui| {
            labelled(ui, Phrase::key(name.clone()), theme::BODY, |ui| {
                let rebind =
                    move |world: &mut World| world.resource_mut::<Rebinding>().0 = Some(action);
                button(name, rebind)
                    .label(key)
                    .chosen(is_waiting)
                    .styled(theme::CAPTION)
                    .sized(150.0, 46.0)
                    .spawn(ui);
            });
        });
    }
}

fn follow_rebinding(mut bindings: Single<&mut Composed, With<Bindings>>) {
    bindings.set_changed();
}
