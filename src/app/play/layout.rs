//! Where the board and its side panel sit in the window.
//!
//! Everything on the board is a child of [`BoardRoot`] and is measured in cells, so a resize moves
//! one transform and disturbs no tween.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Session;
use crate::{
    app::{Stage, screen::Screen},
    rules::{Board, Cell, Grid, Size},
};

/// The window that the interface's sizes are written for.
const DESIGN_SIZE: Vec2 = Vec2::new(960.0, 720.0);
/// In the interface's units.
pub const PANEL_WIDTH: f32 = 224.0;
const MARGIN: f32 = 18.0;
/// The room kept round the cells for the board's frame.
const FRAME: f32 = 22.0;
/// Tiny boards stop growing here.
const LARGEST_CELL: f32 = 128.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_window.in_set(PlaceBoard).after(Stage::Command).before(Stage::Act),
    );
}

/// Keeps the [`Layout`] in step with the window and the [`BoardRoot`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaceBoard;

/// The room that the interface keeps for itself at the window's edges, in its own units.
#[derive(Clone, Copy, PartialEq)]
pub struct Surround {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

impl Surround {
    const HUD: Self = Self {
        top_left: Vec2::new(PANEL_WIDTH + 2.0 * MARGIN, MARGIN),
        bottom_right: Vec2::splat(MARGIN),
    };
}

/// The logical pixels in one unit of the interface.
pub fn ui_scale(window: &Window) -> f32 {
    // Each size of text gets an atlas of its own, so a dragged window moves in steps.
    const STEPS: f32 = 24.0;
    ((window.size() / DESIGN_SIZE).min_element() * STEPS).floor().max(1.0) / STEPS
}

/// The centre of a cell, relative to [`BoardRoot`].
pub fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.col) + 0.5, -f32::from(cell.row) - 0.5)
}

/// The top left corner of the grid. One unit under it is one cell.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
pub struct BoardRoot {
    surround: Surround,
    pub grid: Grid,
    pub has_relics: bool,
}

impl BoardRoot {
    pub fn of(board: &Board, surround: Surround) -> Self {
        Self { surround, grid: *board.grid(), has_relics: !board.relics().is_empty() }
    }
}

/// The board's place in the window. Cells lie on whole physical pixels, to keep the art sharp.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    size: Size,
    window: UVec2,
    scale_factor: f32,
    /// The physical pixels in one unit of the interface.
    unit: f32,
    corner: UVec2,
    cell: u32,
}

impl Layout {
    fn new(window: &Window, root: &BoardRoot) -> Self {
        let (size, Surround { top_left, bottom_right }) = (root.grid.size(), root.surround);
        let unit = ui_scale(window) * window.scale_factor();
        let whole = window.physical_size().as_vec2();
        let cells = Vec2::new(size.cols.into(), size.rows.into());
        let room = whole - (top_left + bottom_right + 2.0 * FRAME) * unit;
        let cell = (room / cells).min_element().min(LARGEST_CELL * unit).floor().max(1.0);
        let corner = (whole + (top_left - bottom_right) * unit - cells * cell) / 2.0;
        Self {
            size,
            window: window.physical_size(),
            scale_factor: window.scale_factor(),
            unit,
            corner: corner.as_uvec2(),
            cell: cell as u32,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Where `cell` is, in physical pixels.
    pub fn in_pixels(&self, cell: Cell) -> Rect {
        let corner = self.corner + UVec2::new(cell.col.into(), cell.row.into()) * self.cell;
        URect::from_corners(corner, corner + self.cell).as_rect()
    }

    /// Where the holes of `grid` are, in physical pixels.
    pub fn holes(&self, grid: &Grid) -> impl Iterator<Item = Rect> {
        grid.size()
            .cells()
            .filter(|&cell| !grid.cells().contains(cell))
            .map(|hole| self.in_pixels(hole))
    }

    /// Where `cell` is, in the interface's units.
    pub fn in_interface(&self, cell: Cell) -> Rect {
        let Rect { min, max } = self.in_pixels(cell);
        Rect::from_corners(min / self.unit, max / self.unit)
    }

    /// The side of a cell, in physical pixels.
    pub fn cell_pixels(&self) -> u32 {
        self.cell
    }

    /// The side of a cell, in logical pixels.
    pub fn cell_size(&self) -> f32 {
        self.cell as f32 / self.scale_factor
    }

    /// The thickness of the frame, in cells.
    pub fn frame(&self) -> f32 {
        (FRAME * 0.8 * self.unit / self.cell as f32).min(0.26)
    }

    /// The cells, in physical pixels.
    pub fn grid(&self) -> URect {
        let cells = UVec2::new(self.size.cols.into(), self.size.rows.into());
        URect::from_corners(self.corner, self.corner + cells * self.cell)
    }

    /// The left edge of the side panel, in the interface's units.
    pub fn panel_left(&self) -> f32 {
        self.corner.x as f32 / self.unit - FRAME - MARGIN - PANEL_WIDTH
    }

    /// A point of the window, given in logical pixels, in cells from the grid's corner.
    pub fn in_cells(&self, point: Vec2) -> Vec2 {
        (point * self.scale_factor - self.corner.as_vec2()) / self.cell as f32
    }

    /// The cell that holds a point from [`Self::in_cells`].
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cell = Cell::new(point.y as u8, point.x as u8);
        (point.min_element() >= 0.0 && self.size.contains(cell)).then_some(cell)
    }

    fn root_transform(&self) -> Transform {
        let from_centre = (self.corner.as_vec2() - self.window.as_vec2() / 2.0) / self.scale_factor;
        Transform::from_xyz(from_centre.x, -from_centre.y, 0.0)
            .with_scale(Vec2::splat(self.cell_size()).extend(1.0))
    }
}

pub(super) fn spawn_board_root(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    session: Res<Session>,
) {
    let root = BoardRoot::of(session.game().board(), Surround::HUD);
    let layout = Layout::new(&window, &root);
    commands.spawn((root, layout.root_transform(), DespawnOnExit(Screen::Playing)));
    commands.insert_resource(layout);
}

fn follow_window(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    old: Option<Res<Layout>>,
    root: Single<(&BoardRoot, &mut Transform)>,
) {
    let (root, mut transform) = root.into_inner();
    let layout = Layout::new(&window, root);
    transform.set_if_neq(layout.root_transform());
    if old.as_deref() != Some(&layout) {
        commands.insert_resource(layout);
    }
}
