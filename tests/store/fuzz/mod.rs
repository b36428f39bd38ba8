//! Each reader is fed spoilt input, and whatever it accepts is played.
//!
//! A case depends on its number alone. `BLASTFALL_FUZZ=0..1000000` picks other cases than the
//! usual few, and with `--nocapture` shows how far they have got.

mod readers;
mod spoil;

use std::{
    env,
    ops::Range,
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use blastfall::rules::Dice;

const CASES_BETWEEN_REPORTS: u64 = 1000;

fn chosen_cases() -> Option<Range<u64>> {
    let text = env::var("BLASTFALL_FUZZ").ok()?;
    let range = |(from, to): (&str, &str)| Some(from.parse().ok()?..to.parse().ok()?);
    Some(text.split_once("..").and_then(range).expect("BLASTFALL_FUZZ is a range, as 0..1000"))
}

/// Runs the cases. Each says whether its spoilt input was accepted, as some must be and some not.
fn fuzz(usual_cases: u64, case: impl Fn(&mut Dice) -> bool) {
    let cases = chosen_cases().unwrap_or(0..usual_cases);
    let (mut accepted, mut slowest) = (0, (Duration::ZERO, 0));
    for (number, done) in cases.clone().zip(1..) {
        let start = Instant::now();
        let result = panic::catch_unwind(AssertUnwindSafe(|| case(&mut Dice::new(number))));
        accepted += u64::from(result.unwrap_or_else(|_| panic!("case {number} failed")));
        slowest = slowest.max((start.elapsed(), number));
        if done % CASES_BETWEEN_REPORTS == 0 {
            let (time, number) = slowest;
            println!("{done} cases, {accepted} accepted; the slowest, {number}, took {time:.0?}");
        }
    }
    let count = cases.end - cases.start;
    let is_mixed = (count / 50..count - count / 50).contains(&accepted);
    assert!(is_mixed || count < usual_cases, "{accepted} of {count} were accepted");
}
