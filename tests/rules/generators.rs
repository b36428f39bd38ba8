//! Seeded random levels for the property tests.

use blastfall::rules::{Board, Goals, Grid, Limits, Rules, Setup, Shape, Size};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// The shortest and longest sides, and those either side of each change of word.
pub const BOUNDARY_SIDES: [u8; 6] = [3, 8, 9, 11, 12, 16];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

pub fn sizes() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![select(&BOUNDARY_SIDES[..]), Size::SIDES];
    (side(), side()).prop_map(|(rows, cols)| Size { rows, cols })
}

pub fn base_rules() -> impl Strategy<Value = Rules> {
    let shapes = select(&[Shape::Line, Shape::Cluster][..]);
    (Rules::KINDS, Rules::MIN_MATCHES, shapes, Rules::BLAST_RADII, any::<bool>()).prop_map(
        |(kinds, min_match, shape, blast_radius, refill)| Rules {
            kinds,
            min_match,
            shape,
            blast_radius,
            refill,
            specials: false,
        },
    )
}

/// A board left wholly to chance, with no goal or limit.
pub fn open_setup(size: Size, rules: Rules) -> Setup {
    Setup {
        rules,
        board: Board::new(Grid::new(size)),
        dealt: size.cells().collect(),
        limits: Limits::default(),
        goals: Goals::new(),
    }
}

/// Every combination of the base rules' settings.
pub fn all_base_rules() -> Vec<Rules> {
    let mut all = vec![Rules::default()];
    let mut vary = |choices: usize, set: &dyn Fn(Rules, u8) -> Rules| {
        all =
            all.iter().flat_map(|&rules| (0..choices as u8).map(move |n| set(rules, n))).collect();
    };
    vary(6, &|rules, n| Rules { kinds: 3 + n, ..rules });
    vary(3, &|rules, n| Rules { min_match: 3 + n, ..rules });
    vary(2, &|rules, n| Rules {
        shape: if n == 0 { Shape::Line } else { Shape::Cluster },
        ..rules
    });
    vary(4, &|rules, n| Rules { blast_radius: n, ..rules });
    vary(2, &|rules, n| Rules { refill: n == 0, ..rules });
    all
}
