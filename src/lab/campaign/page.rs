//! The campaign's figures in a terminal.

use std::io::{self, Write};

use super::{
    Campaign,
    rating::{Chapter, Rating, Wins},
};
use crate::{
    lab::{drawing::HEADING, output::Report, table::draw_table},
    level::Stars,
    search::Bot,
    text::{brief, counted, grouped},
};

impl Report for Campaign {
    fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let games = counted(self.games, "game");
        writeln!(out, "{games} of each level by each bot, seed {}\n", self.seed)?;

        let mut rows = vec![titles(&["level", "name", "limit"], &["stars", "suggested"])];
        rows.extend(self.levels.iter().map(level_row));
        draw_table(out, 2, &rows)?;
        writeln!(out)?;

        let mut rows = vec![titles(&["chapter", "levels"], &[])];
        rows.extend(self.chapters.iter().map(chapter_row));
        draw_table(out, 2, &rows)?;

        writeln!(out, "\n{HEADING}Skill decides{HEADING:#}")?;
        for verdict in &self.targets {
            let word = if verdict.holds { "holds " } else { "MISSED" };
            writeln!(out, "{word}  {}: {}", verdict.target, verdict.found)?;
        }
        Ok(())
    }
}

fn titles(before_bots: &[&str], after_bots: &[&str]) -> Vec<String> {
    let owned = |titles: &[&str]| titles.iter().map(|&title| title.into()).collect();
    [owned(before_bots), Bot::ALL.map(|bot| bot.to_string()).to_vec(), owned(after_bots)].concat()
}

fn level_row(level: &Rating) -> Vec<String> {
    let limit = match (level.moves, level.seconds) {
        (Some(moves), _) => moves.to_string(),
        (None, Some(seconds)) => format!("{seconds} s"),
        (None, None) => "-".into(),
    };
    let mut row = vec![level.number.to_string(), brief(&level.name, 30), limit];
    row.extend(percentages(level.win_percent));
    row.extend([level.stars, level.suggested_stars].map(thresholds));
    row
}

fn chapter_row(chapter: &Chapter) -> Vec<String> {
    let levels = format!("{}–{}", chapter.first_level, chapter.last_level);
    let mut row = vec![chapter.number.to_string(), levels];
    row.extend(percentages(chapter.win_percent));
    row
}

fn percentages(wins: Wins) -> [String; 3] {
    Bot::ALL.map(|bot| format!("{:.1}%", wins.of(bot)))
}

fn thresholds(stars: Option<Stars>) -> String {
    stars.map_or("-".into(), |stars| format!("{} / {}", grouped(stars.two), grouped(stars.three)))
}
