//! Strokes of the mouse or a finger, and the cells that keys and gamepads paint.

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::{
    Editor,
    brush::{Brush, Tools},
};
use crate::{
    app::{
        Stage,
        play::Layout,
        screen::Screen,
        ui::kit::{Composed, Pages, Ui, absolute, button},
    },
    rules::Cell,
};

/// The points tried in each cell's length of a drag, so that a quick one leaves no gaps.
const POINTS_IN_A_CELL: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tools>().add_systems(
        Update,
        (
            follow_pointer.in_set(Stage::Input),
            follow_layout.in_set(Stage::Show).run_if(resource_exists_and_changed::<Layout>),
        ),
    );
}

struct Stroke {
    tools: Tools,
    /// Whether it has changed the level yet. All that it changes is one edit.
    has_painted: bool,
}

impl Stroke {
    fn begin(tools: Tools, editor: &Editor, cell: Cell) -> Self {
        let brush = tools.brush.starting_on(editor.level().plan().spot(cell));
        Self { tools: Tools { brush, ..tools }, has_painted: false }
    }

    fn paint(&mut self, editor: &mut Editor, cell: Cell) {
        let tools = self.tools;
        if self.has_painted {
            editor.amend(|level| tools.paint(level, cell));
        } else {
            self.has_painted = editor.edit(|level| tools.paint(level, cell));
        }
    }
}

struct Drag {
    pointer: PointerId,
    stroke: Stroke,
    last: Vec2,
}

fn follow_pointer(
    mut inputs: MessageReader<PointerInput>,
    mut drag: Local<Option<Drag>>,
    mut editor: ResMut<Editor>,
    tools: Res<Tools>,
    layout: Option<Res<Layout>>,
    screen: Res<State<Screen>>,
    pages: Res<Pages>,
) {
    // An undo or a reload ends the stroke, or the rest of it would join the wrong edit.
    if editor.is_changed() {
        *drag = None;
    }
    let Some(layout) = layout.filter(|_| *screen == Screen::Workshop && !pages.has_dialog()) else {
        inputs.clear();
        *drag = None;
        return;
    };
    let size = editor.level().setup.board.size();
    let cell_at = |point| layout.cell_at(point).filter(|&cell| size.contains(cell));
    for input in inputs.read() {
        let point = layout.in_cells(input.location.position);
        match (&mut *drag, input.action, cell_at(point)) {
            (None, PointerAction::Press(button), Some(cell)) => {
                let brush =
                    if button == PointerButton::Primary { tools.brush } else { Brush::Eraser };
                let mut stroke = Stroke::begin(Tools { brush, ..*tools }, &editor, cell);
                stroke.paint(&mut editor, cell);
                *drag = (!tools.fills).then_some(Drag {
                    pointer: input.pointer_id,
                    stroke,
                    last: point,
                });
            }
            (Some(held), ..) if held.pointer != input.pointer_id => {}
            (Some(held), PointerAction::Move { .. }, _) => {
                let steps = (held.last.distance(point) * POINTS_IN_A_CELL).ceil().min(100.0);
                let mut cells: Vec<_> = (0..=steps as u8)
                    .map(|step| cell_at(held.last.lerp(point, f32::from(step) / steps.max(1.0))))
                    .collect();
                cells.dedup();
                cells
                    .into_iter()
                    .skip(1)
                    .flatten()
                    .for_each(|cell| held.stroke.paint(&mut editor, cell));
                held.last = point;
            }
            (_, PointerAction::Release(_) | PointerAction::Cancel, _) => *drag = None,
            _ => {}
        }
    }
}

#[derive(Component)]
struct CellButtons;

/// An unseen button over each cell, so that the focus can wander on to the board.
pub fn cell_buttons() -> impl Bundle {
    let whole =
        Node { position_type: PositionType::Absolute, left: px(0), top: px(0), ..default() };
    (CellButtons, whole, Composed::once(compose))
}

fn compose(world: &World, ui: &mut Ui) {
    let layout = world.resource::<Layout>();
    for cell in layout.size().cells() {
        let paint = move |world: &mut World| {
            let tools = *world.resource::<Tools>();
            let editor = &mut *world.resource_mut::<Editor>();
            if editor.level().setup.board.size().contains(cell) {
                Stroke::begin(tools, editor, cell).paint(editor, cell);
            }
        };
        // Bevy's navigation cannot tell a neighbour from a diagonal one if they all touch.
        let place = layout.in_interface(cell).inflate(-2.0);
        button(format!("cell-{cell}"), paint)
            .unlabelled()
            .plate(None)
            .spawn(ui)
            .insert((absolute(place), Pickable::IGNORE));
    }
}

fn follow_layout(mut buttons: Single<&mut Composed, With<CellButtons>>) {
    buttons.set_changed();
}
