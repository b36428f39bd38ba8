//! Columns that line up in a terminal.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::drawing::HEADING;

/// Lines up `rows`, of which the first holds titles. The first `labels` columns are text.
pub fn draw_table(out: &mut dyn Write, labels: usize, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let aligned = |(col, text): (usize, &String)| {
        // `format!` pads by characters, and a Chinese one takes two columns.
        let gap = " ".repeat(widths[col] - text.width());
        if col < labels { format!("{text}{gap}") } else { format!("{gap}{text}") }
    };
    for (number, row) in rows.iter().enumerate() {
        let line = row.iter().enumerate().map(aligned).collect::<Vec<_>>().join("  ");
        let style = if number == 0 { HEADING } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
