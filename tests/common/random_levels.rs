//! Seeded random levels that mix every part and every goal.

use blastfall::{
    level::{Content, Level, Mark, Plan, Spot},
    rules::{Blocker, Board, Dice, Goal, Goals, Kind, Limits, Rules, Setup, Shape, Size, Special},
};

/// Each word's smallest and largest board is among them, and small boards keep the tests quick.
const SIDES: [u8; 14] = [3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 11, 12, 16];

/// A well-formed level. It may hold a match as written, and may be stuck or beyond winning.
pub fn random_level(seed: u64) -> Level {
    let dice = &mut Dice::new(seed);
    let size = Size { rows: pick(dice, &SIDES), cols: pick(dice, &SIDES) };
    let rules = Rules {
        kinds: pick(dice, &[3, 4, 5, 5, 6, 6, 6, 7, 7, 8]),
        min_match: pick(dice, &[3, 3, 3, 3, 3, 3, 4, 5]),
        shape: pick(dice, &[Shape::Line, Shape::Line, Shape::Line, Shape::Cluster]),
        blast_radius: pick(dice, &[0, 0, 1, 1, 1, 1, 2, 3]),
        refill: dice.below(5) > 0,
        specials: dice.below(5) > 0,
    };
    let plan = random_plan(size, rules.kinds, dice);
    let board = plan.board();
    let limits = Limits {
        moves: (dice.below(4) > 0).then(|| 2 + dice.below(20)),
        seconds: (dice.below(8) == 0).then(|| 60 + dice.below(60)),
    };
    let goals = random_goals(&board, &rules, dice);
    let setup = Setup { rules, board, dealt: plan.dealt(), limits, goals };
    Level::new(format!("Random {seed}"), setup)
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}

fn random_plan(size: Size, kinds: u8, dice: &mut Dice) -> Plan {
    let contents = [
        Content::Empty,
        Content::Hole,
        Content::Relic,
        Content::Fragile,
        Content::Block(Blocker::Crate, 1),
        Content::Block(Blocker::Crate, 2),
        Content::Block(Blocker::Crate, 3),
        Content::Block(Blocker::Steel, 1),
        Content::Block(Blocker::Creeper, 1),
    ];
    let contents = contents.into_iter().chain(Kind::first(kinds).map(Content::Gem));
    let layers = [Blocker::Ice, Blocker::Ice, Blocker::Chain].map(Mark::Layer);
    let walls = [Mark::WallRight, Mark::WallBelow];
    // Each part has odds of its own on each level, so that some boards lack it and some teem with it.
    let contents: Vec<_> = contents.map(|content| (content, pick(dice, &[0, 1, 3, 7]))).collect();
    let marks: Vec<_> = (Special::ALL.map(Mark::Special).into_iter().chain(layers).chain(walls))
        .map(|mark| (mark, pick(dice, &[0, 2, 5, 14])))
        .collect();
    Plan::from_fn(size, |_| {
        let content = contents.iter().find(|(_, percent)| dice.below(100) < *percent);
        let mut spot = Spot::new(content.map_or(Content::Dealt, |&(content, _)| content));
        for &(mark, _) in marks.iter().filter(|(_, percent)| dice.below(100) < *percent) {
            // A mark that does not fit this spot is left out.
            let _ = spot.add(mark);
        }
        spot
    })
}

fn random_goals(board: &Board, rules: &Rules, dice: &mut Dice) -> Goals {
    let kind = pick(dice, &Kind::first(rules.kinds).collect::<Vec<_>>());
    let blocker = pick(dice, &Blocker::ALL);
    let candidates = [
        (Goal::Score(u64::from(1 + dice.below(200)) * 100), true),
        (Goal::Collect(kind, 1 + dice.below(60)), true),
        (Goal::Clear(blocker), !board.blockers().of(blocker).is_empty()),
        (Goal::Relics, !board.relics().is_empty()),
        (Goal::ClearBoard, !rules.refill),
        (Goal::Protect(dice.below(4)), !board.fragile().is_empty()),
    ];
    let chosen = candidates.into_iter().filter(|&(_, fits)| fits && dice.below(2) == 0);
    chosen.map(|(goal, _)| goal).collect()
}
