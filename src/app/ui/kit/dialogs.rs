//! Asking the player a question, or for a line of text.

use std::{sync::Arc, time::Duration};

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::FocusedInput,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    ui_widgets::{Activate, SelectAllOnFocus, TextInput},
};

use super::{
    Composed, Deed, Phrase, Ui, button, buttons::FirstFocus, close_dialog, grid, icon_button,
    open_dialog, panel, row, text, theme, well,
};

const KEYPAD: &str = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
const LONGEST_LINE: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(accept_on_enter);
}

/// One way to answer a question: the key of its label, and what it does.
pub struct Answer(&'static str, Arc<dyn Deed>);

impl Answer {
    pub fn new(name: &'static str, deed: impl Deed) -> Self {
        Self(name, Arc::new(deed))
    }
}

/// Asks `question`. The first answer should be the one that loses nothing.
pub fn ask(world: &mut World, question: Phrase, answers: Vec<Answer>) {
    let compose = move |_: &World, ui: &mut Ui| {
        ui.spawn(panel(600.0, 32.0)).with_children(|ui| {
            ui.spawn((
                text(question.clone(), theme::FIGURE),
                Node { margin: UiRect::bottom(px(12)), ..default() },
            ));
            for (nth, Answer(name, deed)) in answers.iter().enumerate() {
                let deed = deed.clone();
                let answer = move |world: &mut World| {
                    close_dialog(world);
                    deed(world);
                };
                button(*name, answer).main_if(nth == 0).sized(400.0, 56.0).spawn(ui);
            }
            button("cancel", close_dialog).back().sized(400.0, 56.0).spawn(ui);
        });
    };
    open_dialog(world, Composed::once(compose));
}

/// A request for a line of text. It has a keypad, for those with no keyboard.
pub struct Prompt<T> {
    pub title: Phrase,
    pub text: String,
    /// Makes sense of the line, or says what is wrong with it.
    pub read: fn(&str) -> Result<T, Phrase>,
}

#[derive(Component)]
struct Field {
    accept_button: Entity,
}

#[derive(Component)]
struct Complaint;

impl<T: 'static> Prompt<T> {
    pub fn open(
        self,
        world: &mut World,
        accept: impl Fn(&mut World, T) + Clone + Send + Sync + 'static,
    ) {
        let read = self.read;
        let submit = move |world: &mut World| match read(field(world).value().to_string().trim()) {
            Ok(value) => {
                close_dialog(world);
                accept(world, value);
            }
            Err(why) => world
                .query_filtered::<&mut Phrase, With<Complaint>>()
                .iter_mut(world)
                .for_each(|mut phrase| *phrase = why.clone()),
        };
        let compose = move |_: &World, ui: &mut Ui| {
            ui.spawn(panel(660.0, 28.0)).with_children(|ui| {
                ui.spawn(text(self.title.clone(), theme::TITLE));
                let recess = ui.spawn(well()).observe(type_with_modifiers).id();
                ui.spawn(Node { min_height: px(30), ..row(0.0) }).with_child((
                    text(Phrase::NONE, theme::CAPTION.coloured(theme::DANGER)),
                    Complaint,
                ));
                keypad(ui);
                ui.spawn(Node { margin: UiRect::top(px(8)), ..row(10.0) }).with_children(|ui| {
                    button("cancel", close_dialog).back().small().spawn(ui);
                    let accept_button = button("ok", submit.clone())
                        .main()
                        .small()
                        .spawn(ui)
                        .remove::<FirstFocus>()
                        .id();
                    ui.commands().spawn((
                        line(&self.text),
                        Field { accept_button },
                        ChildOf(recess),
                    ));
                });
            });
        };
        open_dialog(world, Composed::once(compose));
    }
}

fn line(text: &str) -> impl Bundle + use<> {
    // The game draws no frames while it waits, so the cursor must not blink.
    let editable = EditableText {
        max_characters: Some(LONGEST_LINE),
        cursor_blink_period: Duration::from_secs(u32::MAX.into()),
        ..EditableText::new(text)
    };
    (
        Name::new("field"),
        (TextInput, editable),
        Node { width: percent(100), border_radius: BorderRadius::all(px(6)), ..default() },
        TextLayout::no_wrap(),
        theme::LABEL,
        TextCursorStyle {
            color: theme::GOLD,
            selection_color: Color::srgb_u32(0x7059d8),
            ..default()
        },
        (AutoDirectionalNavigation::default(), FirstFocus, SelectAllOnFocus),
    )
}

fn field(world: &mut World) -> Mut<'_, EditableText> {
    world
        .query::<&mut EditableText>()
        .single_mut(world)
        .expect("a prompt's buttons live beside its one field")
}

fn keypad(ui: &mut Ui) {
    let edit = |edit: TextEdit| move |world: &mut World| field(world).queue_edit(edit.clone());
    ui.spawn(grid(10, 5.0)).with_children(|ui| {
        for key in KEYPAD.chars().map(String::from) {
            let insert = edit(TextEdit::Insert(key.as_str().into()));
            button(format!("keypad-{key}"), insert)
                .label(Phrase::Verbatim(key))
                .styled(theme::BODY)
                .sized(52.0, 50.0)
                .spawn(ui);
        }
        button("keypad-space", edit(TextEdit::Insert(" ".into())))
            .label(Phrase::Verbatim("_".into()))
            .styled(theme::BODY)
            .sized(52.0, 50.0)
            .spawn(ui);
        icon_button("backspace", "ui/eraser", edit(TextEdit::Backspace)).spawn(ui);
        icon_button("paste", "ui/paste", edit(TextEdit::Paste)).spawn(ui);
    });
}

/// Bevy's field passes up a space typed with Shift, and the letters that a Mac types with Option.
fn type_with_modifiers(
    key: On<FocusedInput<KeyboardInput>>,
    held: Res<ButtonInput<Key>>,
    mut fields: Query<&mut EditableText>,
) {
    if let Some(text) = key.input.text.clone().filter(|text| !text.contains(char::is_control))
        && key.input.state.is_pressed()
        && !held.any_pressed([Key::Control, Key::Super])
        && let Ok(mut field) = fields.get_mut(key.original_event_target())
    {
        field.queue_edit(TextEdit::Insert(text));
    }
}

fn accept_on_enter(
    activate: On<Activate>,
    mut commands: Commands,
    fields: Query<(&Field, &EditableText)>,
) {
    if let Ok((field, text)) = fields.get(activate.entity)
        && !text.is_composing()
    {
        commands.trigger(Activate { entity: field.accept_button });
    }
}
