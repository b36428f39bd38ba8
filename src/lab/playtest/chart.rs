//! The curve and the heat map. Each prints its numbers, so nothing is lost without colour.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::findings::Target;
use crate::{lab::drawing::FAINT, search::CurvePoint};

const MOST_BARS: usize = 24;
/// The characters in a bar of 100%.
const BAR_LENGTH: f64 = 40.0;
/// From cold to hot.
const HEAT_COLOURS: [u8; 6] = [153, 195, 230, 222, 215, 203];
const BLACK: Ansi256Color = Ansi256Color(16);
const SHADES: [char; 4] = [' ', '░', '▒', '▓'];

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A bar for each move limit, over the stretch in which the win rate changes.
pub fn draw_curve(
    out: &mut dyn Write,
    curve: &[CurvePoint],
    limit: u32,
    target: Option<Target>,
) -> io::Result<()> {
    let changes = |[point, next]: &[CurvePoint; 2]| point.wins != next.wins;
    let first = curve.array_windows().position(changes).unwrap_or(0);
    let last = curve.array_windows().rposition(changes).map_or(first, |last| last + 1);
    let stride = (last + 1 - first).div_ceil(MOST_BARS);
    for (index, point) in curve.iter().enumerate() {
        let is_target = target.is_some_and(|target| target.closest.moves == point.moves);
        let note = match (point.moves == limit, is_target) {
            (true, true) => "  ◂ limit, target",
            (true, false) => "  ◂ limit",
            (false, true) => "  ◂ target",
            (false, false) => "",
        };
        let is_due = (first..=last).contains(&index) && (last - index).is_multiple_of(stride);
        if is_due || !note.is_empty() {
            let (moves, share) = (point.moves, point.win_rate.share);
            let bar = "█".repeat((share * BAR_LENGTH).round() as usize);
            let line = format!("{moves:>4} {:>6} {FAINT}│{FAINT:#}{bar}{note}", percent(share));
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// The board with each cell's tiles cleared in 100 turns, shaded from its coldest to its hottest.
pub fn draw_heat(out: &mut dyn Write, heat: &[Vec<Option<u64>>], turns: u64) -> io::Result<()> {
    let counts = heat.iter().flatten().flatten().copied();
    let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
    let rate = |count: u64| format!("{:.0}", 100.0 * count as f64 / turns.max(1) as f64);
    let width = rate(most).len().max(2);
    let step = |count: u64, steps: usize| {
        (u128::from(count - least) * steps as u128 / u128::from(most - least + 1)) as usize
    };
    let columns: String = (0..heat[0].len()).map(|col| format!(" {col:>width$} ")).collect();
    writeln!(out, "    {FAINT}{}{FAINT:#}", columns.trim_end())?;
    for (row, cells) in heat.iter().enumerate() {
        write!(out, "{FAINT}{row:>3}{FAINT:#} ")?;
        for cell in cells {
            let Some(count) = *cell else {
                write!(out, " {:width$} ", "")?;
                continue;
            };
            let colour = Ansi256Color(HEAT_COLOURS[step(count, HEAT_COLOURS.len())]);
            let (style, shade): (Style, _) = (BLACK.on(colour), SHADES[step(count, SHADES.len())]);
            write!(out, "{style} {:>width$}{shade}{style:#}", rate(count))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
