//! SVG for the pictures whose shape is known only at run time.

use std::fmt::Write;

use bevy::prelude::*;

use super::Plate;
use crate::rules::{Cell, Cells, Direction, Size};

const BRASS: &str = r##"<linearGradient id="brass" x2="0.4" y2="1"><stop stop-color="#ffe9a0"/>
<stop offset=".3" stop-color="#e3a63e"/><stop offset=".55" stop-color="#ffd772"/>
<stop offset="1" stop-color="#a5661c"/></linearGradient>"##;

fn document(view: Rect, body: &str) -> String {
    let (corner, size) = (view.min, view.size());
    let view = format!("{} {} {} {}", corner.x, corner.y, size.x, size.y);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{BRASS}{body}</svg>"#)
}

/// A panel or a button of `size`, in the interface's units.
pub fn plate(plate: Plate, size: Vec2) -> String {
    let [top, bottom, lip] = match plate {
        Plate::Panel => ["#2e2168", "#181040", "#0c0820"],
        Plate::Well => ["#0f0a28", "#17103c", "#43348c"],
        Plate::Button => ["#7059d8", "#4631a0", "#22165c"],
        Plate::MainButton => ["#ffb23e", "#e8601a", "#7c2c0a"],
    };
    let radius = if plate == Plate::Panel { 20.0 } else { 14.0 };
    // A rounded rectangle set in from the sides and top by `inset`, and from the bottom by `foot`.
    let slab = |inset: f32, foot: f32, fill: &str| {
        let (width, height, radius) = (size.x - 2.0 * inset, size.y - inset - foot, radius - inset);
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
        )
    };
    let face = format!(
        r#"<linearGradient id="face" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
    );
    let slabs = match plate {
        Plate::Panel => vec![
            slab(0.0, 0.0, lip),
            slab(1.5, 1.5, "url(#brass)"),
            slab(5.5, 5.5, lip),
            slab(7.0, 7.0, "url(#face)"),
        ],
        Plate::Well => vec![slab(0.5, 0.0, lip), slab(0.0, 1.5, "url(#face)")],
        Plate::Button | Plate::MainButton => vec![
            slab(0.0, 0.0, "#0c0820"),
            slab(1.5, 1.5, lip),
            slab(1.5, 6.0, "url(#face)"),
            slab(4.0, size.y * 0.54, "#ffffff26"),
        ],
    };
    document(Rect::from_corners(Vec2::ZERO, size), &(face + &slabs.concat()))
}

/// A board's chequered cells inside a brass rim that follows their outline.
pub fn frame(size: Size, cells: Cells, border: u32, pixels: UVec2) -> String {
    let cell_pixels = (pixels.x - 2 * border) as f32 / f32::from(size.cols);
    let border = border as f32 / cell_pixels;
    let (mut outline, mut squares) = (String::new(), [String::new(), String::new()]);
    for cell in cells.iter() {
        let (x, y) = (cell.col, cell.row);
        let _ = write!(squares[usize::from((x + y) % 2)], "M{x} {y}h1v1h-1z");
    }
    for (Cell { row: y, col: x }, side) in cells.boundary() {
        let _ = match side {
            Direction::Up => write!(outline, "M{x} {y}h1"),
            Direction::Down => write!(outline, "M{x} {}h1", y + 1),
            Direction::Left => write!(outline, "M{x} {y}v1"),
            Direction::Right => write!(outline, "M{} {y}v1", x + 1),
        };
    }
    let rim = |share: f32, paint: &str| {
        let width = 2.0 * border * share;
        format!(
            r#"<path d="{outline}" stroke="{paint}" stroke-width="{width}" stroke-linecap="round"/>"#
        )
    };
    let rims = [
        rim(1.0, "#0c0820"),
        rim(0.88, "#6b3d12"),
        rim(0.78, "url(#brass)"),
        rim(0.36, "#6b3d12"),
        rim(0.26, "#0c0820"),
    ];
    let [dark, light] = squares;
    let floor = format!(
        r##"<g shape-rendering="crispEdges"><path d="{dark}" fill="#1b1540"/><path d="{light}" fill="#251d57"/></g>"##
    );
    let view = Rect::new(0.0, 0.0, size.cols.into(), size.rows.into()).inflate(border);
    document(view, &(rims.concat() + &floor))
}
