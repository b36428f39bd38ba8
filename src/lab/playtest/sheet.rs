//! Playtests as CSV, one table at a time.

use std::io;

use super::findings::{Playtest, Spread};
use crate::{
    lab::{Failure, Output},
    search::Rate,
    text::printable,
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Sheet {
    /// A row for each playtest
    Summary,
    /// A row for each move limit
    Curve,
    /// A row for each cell
    Heat,
    /// A row for each length of cascade
    Cascades,
}

/// The cells of one row, each under its title.
#[derive(Clone, Default)]
struct Row {
    titles: Vec<String>,
    values: Vec<String>,
}

impl Row {
    fn with(self, title: &str, value: impl ToString) -> Self {
        self.with_optional(title, Some(value))
    }

    fn with_optional(mut self, title: &str, value: Option<impl ToString>) -> Self {
        self.titles.push(title.into());
        self.values.push(value.map_or_default(|value| value.to_string()));
        self
    }

    fn with_rate(self, rate: Rate) -> Self {
        self.with("win_rate", rate.share).with("low", rate.low).with("high", rate.high)
    }

    fn with_spread(mut self, name: &str, spread: Option<Spread>) -> Self {
        self = self.with_optional(&format!("{name}_mean"), spread.map(|spread| spread.mean));
        for (index, title) in Spread::PERCENTILES.iter().enumerate() {
            let value = spread.map(|spread| spread.percentiles()[index]);
            self = self.with_optional(&format!("{name}_{title}"), value);
        }
        self
    }
}

impl Sheet {
    pub fn write(self, playtests: &[Playtest], output: &mut Output) -> Result<(), Failure> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for (number, row) in playtests.iter().flat_map(|playtest| self.rows(playtest)).enumerate() {
            if number == 0 {
                writer.write_record(&row.titles).map_err(io::Error::from)?;
            }
            writer.write_record(&row.values).map_err(io::Error::from)?;
        }
        let bytes = writer.into_inner().map_err(|error| error.into_error())?;
        output.write(|out| out.write_all(&bytes))
    }

    fn rows(self, playtest: &Playtest) -> Vec<Row> {
        let start = Row::default()
            .with("level", inert(&playtest.level))
            .with("name", inert(&playtest.name))
            .with("set", playtest.set.join(" "))
            .with("bot", playtest.bot);
        let mut rows = Vec::new();
        match self {
            Self::Summary => rows.push(summary(start, playtest)),
            Self::Curve => rows.extend(playtest.curve.iter().map(|point| {
                let row = start.clone().with("moves", point.moves).with("wins", point.wins);
                row.with_rate(point.win_rate)
            })),
            Self::Cascades => {
                rows.extend(playtest.cascades.iter().map(|alike| {
                    start.clone().with("waves", alike.waves).with("turns", alike.turns)
                }))
            }
            Self::Heat => {
                for (row, cells) in playtest.heat.iter().enumerate() {
                    rows.extend(cells.iter().enumerate().map(|(col, &cleared)| {
                        let place = start.clone().with("row", row).with("col", col);
                        place.with_optional("cleared", cleared)
                    }));
                }
            }
        }
        rows
    }
}

fn summary(start: Row, playtest: &Playtest) -> Row {
    let closest = playtest.target.map(|target| target.closest);
    start
        .with("seed", playtest.seed)
        .with("move_limit", playtest.move_limit)
        .with_optional("pace", playtest.pace)
        .with("games", playtest.games)
        .with("wins", playtest.wins)
        .with_rate(playtest.win_rate)
        .with("turns", playtest.turns)
        .with("cleared", playtest.cleared)
        .with("reshuffles", playtest.reshuffles)
        .with("out_of_moves", playtest.losses.out_of_moves)
        .with("out_of_time", playtest.losses.out_of_time)
        .with("fragile_broken", playtest.losses.fragile_broken)
        .with("stuck", playtest.losses.stuck)
        .with_optional("target_moves", closest.map(|point| point.moves))
        .with_optional("target_win_rate", closest.map(|point| point.win_rate.share))
        .with_spread("moves", playtest.moves)
        .with_spread("winning_moves", playtest.winning_moves)
        .with_spread("score", playtest.score)
        .with_spread("winning_score", playtest.winning_score)
        .with_spread("waves", playtest.waves)
}

/// `text` from a level's author, such that a spreadsheet cannot take it for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
