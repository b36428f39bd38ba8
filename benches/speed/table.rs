//! The rows of the report, as Markdown.

/// What a figure should be.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn heading() {
    println!("| Work | Measured | Target | Margin | Detail |\n|---|--:|--:|--:|---|");
}

/// The margin is how many times better than its target the figure is.
pub fn row(work: &str, figure: f64, unit: &str, target: Target, detail: &str) {
    let judged = |bound: f64, margin: f64| {
        format!("{bound}{unit} | {margin:.2}{}", if margin < 1.0 { ", missed" } else { "" })
    };
    let verdict = match target {
        Target::AtLeast(least) => judged(least, figure / least),
        Target::AtMost(most) => judged(most, most / figure),
        Target::None => "|".into(),
    };
    println!("| {work} | {figure:.2}{unit} | {verdict} | {detail} |");
}

/// The least value that `percent` of all are at or below.
pub fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}
