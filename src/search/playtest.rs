//! Letting a bot play a level many times.

use std::{ops::Range, time::Duration};

use super::{Bot, LONGEST_CURVE, Stats, heat::HeatMeter};
use crate::{
    rules::{Dice, Event, Game, Limits, MAX_WAVES, Outcome, Setup, Silent, Sink, Word},
    with_narrowest_word,
};

/// The curve goes half as far again as the level's limit, and at least so many moves further.
const LEAST_OVERTIME: u32 = 5;

/// What a playtest assumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub seed: u64,
    /// The moves that a game lasts in a level with no limit.
    pub turns: u32,
    /// The time that a move takes in a timed level.
    pub pace: Duration,
    /// The move limit that the curve goes to, if not half as far again as the level's own.
    pub curve_to: Option<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 0, turns: 100, pace: Duration::from_secs(3), curve_to: None }
    }
}

impl Options {
    /// The most moves that a game can have under `limits`.
    pub fn moves_allowed(&self, limits: Limits) -> u32 {
        let by_clock = limits.seconds.map(|seconds| {
            let time = Duration::from_secs(seconds.into()).as_nanos();
            u32::try_from(time.div_ceil(self.pace.as_nanos().max(1))).unwrap_or(u32::MAX)
        });
        limits.moves.into_iter().chain(by_clock).min().unwrap_or(self.turns)
    }

    /// The seed of the game with this number, as [`Game::new`] takes it.
    pub fn seed_of_game(&self, number: u64) -> u64 {
        // Mixed, so that the runs of neighbouring seeds share no games.
        Dice::new(self.seed).bits().wrapping_add(number)
    }

    fn curve_reach<W: Word>(&self, setup: &Setup<W>) -> u32 {
        let allowed = self.moves_allowed(setup.limits);
        let overtime =
            if setup.limits == Limits::default() { 0 } else { LEAST_OVERTIME.max(allowed / 2) };
        let reach = self.curve_to.unwrap_or(allowed.saturating_add(overtime));
        if setup.goals.is_empty() { 0 } else { reach.max(allowed).min(LONGEST_CURVE) }
    }
}

/// Plays the games with these numbers, on this thread. A number always names the same game.
pub fn play_games(setup: &Setup, bot: Bot, options: &Options, games: Range<u64>) -> Stats {
    with_narrowest_word!(setup.board.size(), W => {
        let mut table = Table::new(setup.convert::<W>(), bot, options);
        games.for_each(|number| table.play_game(options.seed_of_game(number)));
        table.finish()
    })
}

/// A bot at a level, and its figures so far.
struct Table<W: Word> {
    setup: Setup<W>,
    bot: Bot,
    pace: Duration,
    moves_allowed: u32,
    watcher: Watcher<W>,
    /// The turns that had each number of waves.
    cascades: [u64; MAX_WAVES as usize + 1],
    stats: Stats,
}

impl<W: Word> Table<W> {
    fn new(setup: Setup<W>, bot: Bot, options: &Options) -> Self {
        let mut stats = Stats::default();
        stats.limits.reach = options.curve_reach(&setup);
        Self {
            moves_allowed: options.moves_allowed(setup.limits),
            setup,
            bot,
            pace: options.pace,
            watcher: Watcher::default(),
            cascades: [0; _],
            stats,
        }
    }

    fn play_game(&mut self, seed: u64) {
        let (mut game, mut dice) = (Game::new(&self.setup, seed), Dice::new(!seed));
        loop {
            game.settle(&mut self.watcher);
            let moves = game.tally().moves;
            self.cascades[game.waves().min(MAX_WAVES) as usize] += u64::from(moves > 0);
            if moves == self.moves_allowed || !begin_turn(self.bot, &mut game, &mut dice) {
                break;
            }
            if self.setup.limits.seconds.is_some() {
                game.set_clock(self.pace.saturating_mul(moves + 1));
            }
        }
        if game.outcome().is_none() {
            // The limit is set only now, or a win would be paid for moves that the level never gave.
            game.set_limits(Limits { moves: Some(self.moves_allowed), seconds: None });
        }
        self.record(&game);
        if self.stats.limits.reach > 0 {
            self.play_overtime(&mut game, &mut dice);
        }
    }

    fn record(&mut self, game: &Game<W>) {
        let (stats, moves) = (&mut self.stats, u64::from(game.tally().moves));
        stats.games += 1;
        stats.turns += moves;
        stats.cleared += game.tally().cleared;
        stats.moves.add(moves);
        stats.scores.add(game.final_score());
        if let Some(outcome) = game.outcome() {
            *stats.outcomes.entry(outcome).or_default() += 1;
        }
        if game.outcome() == Some(Outcome::Won) {
            stats.winning_moves.add(moves);
            stats.winning_scores.add(game.final_score());
        }
    }

    /// Plays on past the level's limits, to learn the limits under which the game is won.
    #[inline(never)]
    fn play_overtime(&mut self, game: &mut Game<W>, dice: &mut Dice) {
        let limits = &mut self.stats.limits;
        game.set_limits(Limits::default());
        game.settle(&mut Silent);
        while game.tally().moves < limits.reach && begin_turn(self.bot, game, dice) {
            game.settle(&mut Silent);
            self.stats.extra_turns += 1;
        }
        let moves = u64::from(game.tally().moves);
        if self.setup.goals.iter().all(|goal| goal.protects()) {
            limits.first.add(0);
            match game.outcome() {
                Some(Outcome::Lost(_)) => limits.too_long.add(moves),
                // The limit is checked before the board is found dead.
                Some(Outcome::Stuck) => limits.too_long.add(moves + 1),
                _ => {}
            }
        } else if game.outcome() == Some(Outcome::Won) {
            limits.first.add(moves);
        }
    }

    fn finish(self) -> Stats {
        let Self { watcher, cascades, mut stats, .. } = self;
        for (waves, turns) in (0..).zip(cascades).filter(|&(_, turns)| turns > 0) {
            stats.cascades.add_times(waves, turns);
        }
        Stats { heat: watcher.heat.finish(), reshuffles: watcher.reshuffles, ..stats }
    }
}

/// Plays the bot's move, if the game waits for one.
#[inline(always)]
fn begin_turn<W: Word>(bot: Bot, game: &mut Game<W>, dice: &mut Dice) -> bool {
    bot.choose(game, dice).is_some_and(|choice| game.play(choice).is_ok())
}

/// Counts what a game's own tally does not.
#[derive(Default)]
struct Watcher<W: Word> {
    heat: HeatMeter<W>,
    reshuffles: u64,
}

impl<W: Word> Sink<W> for Watcher<W> {
    #[inline(always)]
    fn report(&mut self, event: Event<W>) {
        match event {
            Event::Exploded(wave) => self.heat.add(wave.cleared),
            Event::Shuffled(_) => self.reshuffles += 1,
            _ => {}
        }
    }
}
