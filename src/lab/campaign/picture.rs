//! The campaign's curve as SVG. It holds no text from a level, so nothing needs escaping.

use std::fmt::{self, Display, Formatter};

use super::Campaign;
use crate::{search::Bot, text::counted};

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 440.0;
const LINE_HEIGHT: f64 = 16.0;
// The edges of the plot.
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 84.0;
const TOP: f64 = 76.0;
const BOTTOM: f64 = HEIGHT - 40.0;

pub struct Picture<'a>(pub &'a Campaign);

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (games, seed) = (counted(self.0.games, "game"), self.0.seed);
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13" fill="#444">
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
<text x="{LEFT}" y="26" font-size="17" font-weight="bold">Games won, level by level</text>
<text x="{LEFT}" y="45">{games} of each level by each bot, seed {seed}. Dashes mark greedy's chapter averages.</text>"##
        )?;
        self.draw_chapters(f)?;
        draw_scale(f)?;
        Bot::ALL.into_iter().try_for_each(|bot| self.draw_line(f, bot))?;
        self.draw_names(f)?;
        writeln!(f, "</svg>")
    }
}

impl Picture<'_> {
    /// How far across a level's slot begins, and how far across it ends.
    fn slot(&self, level: usize) -> [f64; 2] {
        let width = (RIGHT - LEFT) / self.0.levels.len() as f64;
        [level - 1, level].map(|edge| LEFT + width * edge as f64)
    }

    fn draw_chapters(&self, f: &mut Formatter) -> fmt::Result {
        for chapter in &self.0.chapters {
            let (number, first, last) = (chapter.number, chapter.first_level, chapter.last_level);
            let (left, right) = (self.slot(first)[0], self.slot(last)[1]);
            let shade = if number % 2 == 0 { "#fff" } else { "#f3f3f6" };
            let (middle, average) = (left.midpoint(right), height_of(chapter.win_percent.greedy));
            writeln!(
                f,
                r#"<path d="M{left:.1} {TOP}H{right:.1}V{BOTTOM}H{left:.1}z" fill="{shade}"/>
<path d="M{left:.1} {average:.1}H{right:.1}" stroke="{}" stroke-dasharray="5 4"/>
<text x="{middle:.1}" y="{}" text-anchor="middle">Levels {first}–{last}</text>"#,
                colour(Bot::Greedy),
                BOTTOM + 22.0,
            )?;
        }
        Ok(())
    }

    fn draw_line(&self, f: &mut Formatter, bot: Bot) -> fmt::Result {
        let (colour, mut points) = (colour(bot), Vec::new());
        for level in &self.0.levels {
            let [left, right] = self.slot(level.number);
            let (x, y) = (left.midpoint(right), height_of(level.win_percent.of(bot)));
            writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.8" fill="{colour}"/>"#)?;
            points.push(format!("{x:.1},{y:.1}"));
        }
        let points = points.join(" ");
        writeln!(
            f,
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="1.8"/>"#
        )
    }

    /// Each line is named at its end, so that colour alone never tells them apart.
    fn draw_names(&self, f: &mut Formatter) -> fmt::Result {
        let Some(last) = self.0.levels.last() else { return Ok(()) };
        let end = |bot| height_of(last.win_percent.of(bot));
        let mut bots = Bot::ALL;
        bots.sort_by(|&a, &b| end(b).total_cmp(&end(a)));
        let (x, mut y) = (RIGHT + 8.0, f64::INFINITY);
        for bot in bots {
            // Lines that end together get their names one above another.
            y = end(bot).min(y - LINE_HEIGHT);
            let colour = colour(bot);
            writeln!(
                f,
                r#"<text x="{x}" y="{y:.1}" dy="4" font-weight="bold" fill="{colour}">{bot}</text>"#
            )?;
        }
        Ok(())
    }
}

fn draw_scale(f: &mut Formatter) -> fmt::Result {
    for percent in [0.0, 25.0, 50.0, 75.0, 100.0] {
        let y = height_of(percent);
        writeln!(
            f,
            r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#d5d5dc"/>
<text x="{}" y="{y}" dy="4" text-anchor="end">{percent}%</text>"##,
            LEFT - 8.0,
        )?;
    }
    Ok(())
}

fn height_of(percent: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * percent / 100.0
}

fn colour(bot: Bot) -> &'static str {
    match bot {
        Bot::Random => "#6b6b76",
        Bot::Greedy => "#d55e00",
        Bot::Planner => "#0072b2",
    }
}
