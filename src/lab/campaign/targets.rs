//! The figures that a campaign has to reach, for skill to decide it.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rating::{Chapter, LEVELS_IN_CHAPTER, Rating};

const GREEDY_AT_FIRST: RangeInclusive<f64> = 80.0..=95.0;
const GREEDY_AT_LAST: RangeInclusive<f64> = 25.0..=40.0;
const LEAST_FOR_PLANNER: f64 = 75.0;
const MOST_FOR_RANDOM: f64 = 10.0;
const LEAST_LEAD: f64 = 20.0;

/// Whether one target is reached.
#[derive(Serialize)]
pub struct Verdict {
    pub target: String,
    pub holds: bool,
    /// The figure that decides it.
    pub found: String,
}

/// A verdict on each target that the campaign is long enough to have.
pub fn judge(levels: &[Rating], chapters: &[Chapter]) -> Vec<Verdict> {
    let later_levels = levels.get(LEVELS_IN_CHAPTER..).unwrap_or_default();
    let last_chapter = chapters.last().filter(|chapter| chapter.number > 1);
    let verdicts = [
        chapters.first().map(|chapter| greedy_average(chapter, "first", GREEDY_AT_FIRST)),
        last_chapter.map(|chapter| greedy_average(chapter, "last", GREEDY_AT_LAST)),
        steady_fall(chapters),
        relief(levels, chapters),
        planner_floor(levels),
        random_median(later_levels),
        greedy_lead(later_levels),
    ];
    verdicts.into_iter().flatten().collect()
}

fn greedy_average(chapter: &Chapter, place: &str, wanted: RangeInclusive<f64>) -> Verdict {
    let (low, high, average) = (wanted.start(), wanted.end(), chapter.win_percent.greedy);
    Verdict {
        target: format!("greedy averages {low}–{high}% in the {place} chapter"),
        holds: wanted.contains(&average),
        found: format!("{average:.1}%"),
    }
}

fn steady_fall(chapters: &[Chapter]) -> Option<Verdict> {
    let fall = |pair: &[Chapter]| pair[0].win_percent.greedy - pair[1].win_percent.greedy;
    let least = lowest(chapters.windows(2), |pair| fall(pair))?;
    Some(Verdict {
        target: "greedy's average falls with each chapter".into(),
        holds: fall(least) > 0.0,
        found: format!("least fall {:.1} points, into chapter {}", fall(least), least[1].number),
    })
}

/// A level is hard if greedy wins it less often than its chapter's average.
fn relief(levels: &[Rating], chapters: &[Chapter]) -> Option<Verdict> {
    let is_hard = |level: &Rating| {
        let chapter = &chapters[(level.number - 1) / LEVELS_IN_CHAPTER];
        level.win_percent.greedy < chapter.win_percent.greedy
    };
    let rise = |pair: &[Rating]| pair[1].win_percent.greedy - pair[0].win_percent.greedy;
    let least = lowest(levels.windows(2).filter(|pair| is_hard(&pair[0])), |pair| rise(pair))?;
    Some(Verdict {
        target: "an easier level follows each hard one".into(),
        holds: rise(least) > 0.0,
        found: format!("least rise {:.1} points, after level {}", rise(least), least[0].number),
    })
}

fn planner_floor(levels: &[Rating]) -> Option<Verdict> {
    let hardest = lowest(levels.iter(), |level| level.win_percent.planner)?;
    Some(Verdict {
        target: format!("planner wins at least {LEAST_FOR_PLANNER}% on every level"),
        holds: hardest.win_percent.planner >= LEAST_FOR_PLANNER,
        found: format!("least {:.1}%, on level {}", hardest.win_percent.planner, hardest.number),
    })
}

fn random_median(levels: &[Rating]) -> Option<Verdict> {
    let mut wins: Vec<f64> = levels.iter().map(|level| level.win_percent.random).collect();
    wins.sort_by(f64::total_cmp);
    let median = wins.get(wins.len() / 2)?.midpoint(wins[(wins.len() - 1) / 2]);
    Some(Verdict {
        target: format!(
            "after level {LEVELS_IN_CHAPTER}, random wins at most {MOST_FOR_RANDOM}% on the median level"
        ),
        holds: median <= MOST_FOR_RANDOM,
        found: format!("{median:.1}%"),
    })
}

fn greedy_lead(levels: &[Rating]) -> Option<Verdict> {
    let lead = |level: &Rating| level.win_percent.greedy - level.win_percent.random;
    let closest = lowest(levels.iter(), |level| lead(level))?;
    Some(Verdict {
        target: format!(
            "after level {LEVELS_IN_CHAPTER}, random trails greedy by {LEAST_LEAD} points or more on each"
        ),
        holds: lead(closest) >= LEAST_LEAD,
        found: format!("least {:.1} points, on level {}", lead(closest), closest.number),
    })
}

fn lowest<T>(items: impl Iterator<Item = T>, figure: impl Fn(&T) -> f64) -> Option<T> {
    items.min_by(|a, b| figure(a).total_cmp(&figure(b)))
}
