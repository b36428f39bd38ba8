//! Playtests in a terminal: a page for one, and a table for several.

use std::io::{self, Write};

use super::{
    chart::{draw_curve, draw_heat, percent},
    findings::{Findings, Losses, Playtest, Spread, Target},
};
use crate::{
    lab::{drawing::HEADING, output::Report, table::draw_table},
    search::Rate,
    text::{brief, counted, grouped},
};

/// Cascades of this many waves or more are shown together.
const LONG_CASCADE: u64 = 6;

impl Report for Findings {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        if let [only] = self.playtests.as_slice() {
            return only.draw(out);
        }
        for playtest in self.playtests.iter().filter(|_| self.details) {
            playtest.draw(out)?;
            writeln!(out)?;
        }
        let has_target = self.playtests.iter().any(|playtest| playtest.target.is_some());
        let titles = [
            "level",
            "bot",
            "limit",
            "won",
            "95% interval",
            "moves",
            "score",
            "tiles a turn",
            "waves",
            "reshuffles",
            if has_target { "target" } else { "" },
        ];
        let mut rows = vec![titles.map(String::from).to_vec()];
        rows.extend(self.playtests.iter().map(Playtest::row));
        draw_table(out, 2, &rows)
    }
}

impl Playtest {
    fn row(&self) -> Vec<String> {
        let mean = |spread: Option<Spread>| spread.map_or(0.0, |spread| spread.mean);
        let if_winnable = |text: String| if self.has_goals { text } else { "-".into() };
        vec![
            self.label.clone(),
            self.bot.to_string(),
            self.move_limit.to_string(),
            if_winnable(percent(self.win_rate.share)),
            if_winnable(interval(self.win_rate)),
            format!("{:.1}", mean(self.moves)),
            grouped(mean(self.score).round() as u64),
            format!("{:.2}", self.per_turn(self.cleared)),
            format!("{:.2}", mean(self.waves)),
            percent(self.per_turn(self.reshuffles)),
            self.target.map_or_default(|target| target.briefly()),
        ]
    }

    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let (name, limit) = (brief(&self.name, 60), counted(self.move_limit, "move"));
        let games = counted(self.games, "game");
        writeln!(out, "{HEADING}{name}{HEADING:#} ({})", self.label)?;
        write!(out, "{games} by {}, seed {}, ", self.bot, self.seed)?;
        match self.pace {
            Some(pace) => writeln!(out, "{limit} at {pace} s a move")?,
            None if self.has_limit => writeln!(out, "{limit}")?,
            None => writeln!(out, "no limit: stopped after {limit}")?,
        }
        writeln!(out)?;
        self.draw_outcomes(out)?;
        writeln!(out)?;
        self.draw_spreads(out)?;
        writeln!(out)?;
        self.draw_turns(out)?;
        if self.curve.iter().any(|point| point.wins > 0) {
            writeln!(out, "\n{HEADING}Win rate by move limit{HEADING:#}")?;
            draw_curve(out, &self.curve, self.move_limit, self.target)?;
        }
        writeln!(out, "\n{HEADING}Tiles cleared in each cell, in 100 turns{HEADING:#}")?;
        draw_heat(out, &self.heat, self.turns)
    }

    fn draw_outcomes(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_goals {
            let (share, interval) = (percent(self.win_rate.share), interval(self.win_rate));
            writeln!(out, "Won         {HEADING}{share}{HEADING:#} (95% interval {interval})")?;
        } else {
            writeln!(out, "The level has no goals, so it is neither won nor lost.")?;
        }
        let Losses { out_of_moves, out_of_time, fragile_broken, stuck } = self.losses;
        let causes = [
            ("out of moves", out_of_moves),
            ("out of time", out_of_time),
            ("fragile tiles broken", fragile_broken),
            ("stuck", stuck),
        ];
        for (cause, games) in causes.into_iter().filter(|&(_, games)| games > 0) {
            writeln!(out, "Lost        {} {cause}", percent(games as f64 / self.games as f64))?;
        }
        if let Some(target) = self.target {
            writeln!(out, "Target      {}: {}", percent(target.wanted), target.briefly())?;
        }
        Ok(())
    }

    fn draw_spreads(&self, out: &mut dyn Write) -> io::Result<()> {
        let titles = ["", "mean"].into_iter().chain(Spread::PERCENTILES);
        let mut rows = vec![titles.map(String::from).collect()];
        for (title, spread) in [
            ("Moves", self.moves),
            ("  in wins", self.winning_moves),
            ("Score", self.score),
            ("  in wins", self.winning_score),
            ("Waves", self.waves),
        ] {
            let Some(spread) = spread else { continue };
            let mean = match spread.mean {
                small @ ..1000.0 => format!("{small:.1}"),
                large => grouped(large.round() as u64),
            };
            let figures = spread.percentiles().map(grouped);
            rows.push([title.into(), mean].into_iter().chain(figures).collect());
        }
        draw_table(out, 1, &rows)
    }

    fn draw_turns(&self, out: &mut dyn Write) -> io::Result<()> {
        let (turns, tiles) = (grouped(self.turns), self.per_turn(self.cleared));
        writeln!(out, "Turns       {turns}, clearing {tiles:.2} tiles each")?;
        let share = percent(self.per_turn(self.reshuffles));
        writeln!(out, "Reshuffles  {}, in {share} of turns", grouped(self.reshuffles))?;
        write!(out, "Cascades  ")?;
        for waves in 1..=LONG_CASCADE {
            let alike = self.cascades.iter().filter(|turns| turns.waves.min(LONG_CASCADE) == waves);
            let share = percent(self.per_turn(alike.map(|alike| alike.turns).sum()));
            write!(out, "  {waves}{}: {share}", if waves == LONG_CASCADE { "+" } else { "" })?;
        }
        writeln!(out)
    }
}

impl Target {
    fn briefly(&self) -> String {
        let (moves, share) = (counted(self.closest.moves, "move"), self.closest.win_rate.share);
        let time = self.seconds.map_or_default(|seconds| format!(" ({seconds} s)"));
        let warning = if self.in_reach { "" } else { ", the nearest on the curve" };
        format!("{moves}{time} for {}{warning}", percent(share))
    }
}

fn interval(rate: Rate) -> String {
    format!("{:.1}–{}", 100.0 * rate.low, percent(rate.high))
}
