//! SVG for the pictures whose shape is known only at run time.

use std::fmt::Write;

use bevy::prelude::*;

use super::{Plate, picture::FramePart};
use crate::rules::{Cell, Direction};

const BRASS: &str = r##"<linearGradient id="brass" x2="0.4" y2="1"><stop stop-color="#ffe9a0"/>
<stop offset=".3" stop-color="#e3a63e"/><stop offset=".55" stop-color="#ffd772"/>
<stop offset="1" stop-color="#a5661c"/></linearGradient>"##;

fn document(view: Rect, body: &str) -> String {
    let (corner, size) = (view.min, view.size());
    let view = format!("{} {} {} {}", corner.x, corner.y, size.x, size.y);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{BRASS}{body}</svg>"#)
}

/// A panel or a button of `size`, in the interface's units.
pub fn plate(plate: Plate, size: Vec2, is_stark: bool) -> String {
    let [top, bottom, lip] = match plate {
        Plate::Panel if is_stark => ["#000000"; 3],
        Plate::Well if is_stark => ["#101010", "#101010", "#909090"],
        Plate::Button if is_stark => ["#140c3c", "#140c3c", "#c8c0ff"],
        Plate::MainButton if is_stark => ["#6e2600", "#6e2600", "#ffc880"],
        Plate::Chosen if is_stark => ["#00473f", "#00473f", "#a0ffee"],
        Plate::Panel => ["#2e2168", "#181040", "#0c0820"],
        Plate::Well => ["#0f0a28", "#17103c", "#43348c"],
        Plate::Button => ["#7059d8", "#4631a0", "#22165c"],
        Plate::MainButton => ["#f59a28", "#d9500f", "#7c2c0a"],
        Plate::Chosen => ["#2fb8a0", "#13786e", "#0a3f3c"],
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
        Plate::Button | Plate::MainButton | Plate::Chosen => vec![
            slab(0.0, 0.0, "#0c0820"),
            slab(1.5, 1.5, lip),
            slab(1.5, 6.0, "url(#face)"),
            slab(4.0, size.y * 0.54, "#ffffff26"),
        ],
    };
    document(Rect::from_corners(Vec2::ZERO, size), &(face + &slabs.concat()))
}

/// A light square of a board's floor.
pub fn square(is_stark: bool) -> String {
    let fill = if is_stark { "#1a1a1a" } else { "#251d57" };
    document(Rect::new(0.0, 0.0, 1.0, 1.0), &format!(r#"<path d="M0 0h1v1H0z" fill="{fill}"/>"#))
}

/// A brass rim that follows the outline of a board's cells.
pub fn frame(FramePart { cells, cell_side, thickness, view }: FramePart) -> String {
    let border = thickness as f32 / cell_side as f32;
    let mut outline = String::new();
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
    // The inner half of each stroke is cut away.
    let squares: String =
        cells.iter().map(|cell| format!("M{} {}h1v1h-1z", cell.col, cell.row)).collect();
    let rim = format!(
        r#"<clipPath id="outside"><path d="M-1-1H99V99H-1z{squares}" clip-rule="evenodd" shape-rendering="crispEdges"/>
</clipPath><g clip-path="url(#outside)">{}</g>"#,
        rims.concat()
    );
    let [min, max] = [view.min, view.max].map(|corner| corner.as_vec2() / cell_side as f32);
    document(Rect { min, max }, &rim)
}

/// The size of the campaign's map, in the interface's units.
pub const MAP_SIZE: Vec2 = Vec2::new(840.0, 420.0);
/// Where a chapter's levels stand on the map: along the top, down, and back along the bottom.
pub const MAP_STOPS: [Vec2; 10] = [
    Vec2::new(70.0, 110.0),
    Vec2::new(235.0, 60.0),
    Vec2::new(400.0, 115.0),
    Vec2::new(565.0, 60.0),
    Vec2::new(745.0, 115.0),
    Vec2::new(745.0, 290.0),
    Vec2::new(580.0, 340.0),
    Vec2::new(415.0, 280.0),
    Vec2::new(250.0, 340.0),
    Vec2::new(80.0, 295.0),
];

/// A mine railway through the map's stops.
pub fn trail() -> String {
    let stop = |n: usize| MAP_STOPS[n.min(MAP_STOPS.len() - 1)];
    let mut path = format!("M{} {}", stop(0).x, stop(0).y);
    for n in 1..MAP_STOPS.len() {
        let (a, b) = (
            stop(n - 1) + (stop(n) - stop(n.saturating_sub(2))) / 5.0,
            stop(n) - (stop(n + 1) - stop(n - 1)) / 5.0,
        );
        let _ = write!(path, "C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, stop(n).x, stop(n).y);
    }
    let stroke = |paint: &str, width: u8, dashes: &str| {
        format!(
            r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
        )
    };
    let rails = [
        stroke("#0c0820b0", 40, "none"),
        stroke("#7a4a1e", 32, "8 11"),
        stroke("#e3a63e", 20, "none"),
        stroke("#1a1030", 13, "none"),
        stroke("#7a4a1e", 13, "8 11"),
    ];
    document(Rect::from_corners(Vec2::ZERO, MAP_SIZE), &rails.concat())
}
