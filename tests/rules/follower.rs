//! Playing a game with the array reference following each step on a board of its own.

use std::collections::BTreeSet;

use blastfall::rules::{
    Blocker, Dice, Event, Game, MAX_WAVES, Move, Outcome, Phase, Progress, Rules, Setup, Shuffle,
    Tile, Word,
};

use crate::{
    reference::{Effects, Referee, Reference, Set, Square},
    support::any_move,
};

/// Plays random moves, and asserts that the game equals the reference after every phase.
pub fn follow<W: Word>(setup: &Setup<W>, seed: u64, turns: u32) {
    let (mut game, mut dice) = (Game::new(setup, seed), Dice::new(!seed));
    let mut follower = Follower {
        rules: setup.rules,
        board: Reference::of(game.board(), setup.rules),
        referee: Referee::of(setup),
        choice: None,
        waves: 0,
        creeper_is_due: false,
    };
    loop {
        while !game.phase().is_settled() {
            follower.step(&mut game);
        }
        follower.assert_same_standing(&game);
        let choice = any_move(&game, &mut dice).filter(|_| game.tally().moves < turns);
        let Some(choice) = choice else { break };
        game.play(choice).unwrap();
        follower.referee.moves += 1;
        follower = Follower { choice: Some(choice), waves: 0, creeper_is_due: true, ..follower };
    }
}

struct Follower {
    rules: Rules,
    board: Reference,
    referee: Referee,
    choice: Option<Move>,
    waves: u32,
    creeper_is_due: bool,
}

impl Follower {
    fn step<W: Word>(&mut self, game: &mut Game<W>) {
        let (phase, mut events) = (game.phase(), Vec::new());
        game.step(&mut events);
        let next = match (phase, &events[..]) {
            (Phase::Swapping, &[Event::Swapped(swap)]) => {
                assert_eq!(self.choice, Some(Move::Swap(swap)));
                self.board.exchange(swap.cells()[0], swap.cells()[1]);
                Phase::Matching
            }
            (Phase::Matching, [Event::Matched(cells)]) => {
                assert_eq!(cells.iter().collect::<Set>(), self.board.matched());
                self.waves += 1;
                Phase::Exploding
            }
            (Phase::Exploding, [Event::Exploded(wave), rest @ ..]) => {
                let bonus = self.explode(&Effects::of(wave));
                assert_eq!(rest, (bonus > 0).then_some(Event::WellAimed(bonus)).as_slice());
                Phase::Falling
            }
            (Phase::Falling, [Event::Fell(fall)]) => {
                let paths = self.board.fall();
                paths.iter().for_each(|&[start, end]| assert_eq!(fall.landing(start), end));
                Phase::Spawning
            }
            (Phase::Spawning, [Event::Spawned(cells)]) if self.rules.refill => {
                self.spawn(cells.iter().collect(), game);
                Phase::CascadeCheck
            }
            (Phase::Spawning, []) if !self.rules.refill => Phase::CascadeCheck,
            (Phase::CascadeCheck, []) => self.after_wave(),
            (Phase::Creeping, &[Event::Crept(cell)]) => {
                assert!(self.board.creeper_prey().contains(&cell));
                self.board[cell].tile = None;
                self.board[cell].block = Some((Blocker::Creeper, 1));
                self.creeper_is_due = false;
                self.after_cascade()
            }
            (Phase::Shuffling, &[Event::Shuffled(cause)]) => {
                self.shuffle(cause, Reference::of(game.board(), self.rules));
                self.after_cascade()
            }
            (Phase::Shuffling, []) => Phase::Ended,
            _ => panic!("{phase:?} reported {events:?}"),
        };
        assert_eq!(Reference::of(game.board(), self.rules), self.board, "after {phase:?}");
        assert_eq!(game.phase(), next, "after {phase:?}");
    }

    /// Returns the aim bonus.
    fn explode(&mut self, reported: &Effects) -> u64 {
        let aimed = self.choice.filter(|_| self.waves == 1);
        let wave = self.board.wave(self.waves, aimed);
        assert_eq!(reported, &wave, "{aimed:?}");
        let bonus = aimed.map_or(0, |_| self.referee.aim_bonus(&wave, &self.board));
        self.referee.score += bonus;
        self.referee.count(&wave, &self.board);
        let creeper = self.board.cells_where(|square| square.block == Some((Blocker::Creeper, 1)));
        self.creeper_is_due &= wave.hits.is_disjoint(&creeper);
        self.board.apply(&wave);
        bonus
    }

    fn spawn<W: Word>(&mut self, cells: Set, game: &Game<W>) {
        assert_eq!(cells, self.board.cells_where(Square::is_vacant));
        for cell in cells {
            let Some(Tile::Gem(kind, None)) = game.board().tile(cell) else {
                panic!("no plain gem at {cell}")
            };
            assert!(kind.index() < self.rules.kinds.into());
            assert_eq!(game.board().inlet_above(cell), self.board.inlet_above(cell), "{cell}");
            self.board[cell].tile = Some(Tile::Gem(kind, None));
        }
    }

    fn shuffle(&mut self, cause: Shuffle, shuffled: Reference) {
        let expected = match (self.is_at_rest(), self.board.legal_moves().is_empty()) {
            (false, _) => Shuffle::EndlessCascade,
            (true, true) => Shuffle::DeadBoard,
            (true, false) => Shuffle::NoSafeMove,
        };
        assert_eq!(cause, expected);
        // Only the loose gems are taken over, so the comparison that follows covers all else.
        let loose = self.board.cells_where(Square::is_loose_gem);
        let specials = |board: &Reference| {
            let mut specials: Vec<_> = loose.iter().map(|&cell| board[cell].special()).collect();
            specials.sort();
            specials
        };
        assert_eq!(specials(&shuffled), specials(&self.board));
        assert_eq!(shuffled.cells_where(Square::is_loose_gem), loose);
        loose.iter().for_each(|&cell| self.board[cell].tile = shuffled[cell].tile);
        assert!(self.board.matched().is_empty());
    }

    fn is_at_rest(&self) -> bool {
        self.board.matched().is_empty() && self.board.arrived_relics().is_empty()
    }

    fn after_wave(&self) -> Phase {
        match self.is_at_rest() {
            true => self.after_cascade(),
            false if self.waves < MAX_WAVES => Phase::Matching,
            false => Phase::Shuffling,
        }
    }

    fn after_cascade(&self) -> Phase {
        if self.creeper_is_due && !self.board.creeper_prey().is_empty() {
            Phase::Creeping
        } else if self.referee.verdict(&self.board).is_some() {
            Phase::Ended
        } else if self.referee.has_safe_move(&self.board) {
            Phase::Idle
        } else if self.rules.refill {
            Phase::Shuffling
        } else {
            Phase::Ended
        }
    }

    fn assert_same_standing<W: Word>(&self, game: &Game<W>) {
        let (referee, tally) = (&self.referee, game.tally());
        assert_eq!(
            (tally.score, tally.moves, tally.cleared, tally.broken),
            (referee.score, referee.moves, referee.cleared, referee.broken)
        );
        for &goal in game.goals() {
            let to_go = match game.progress(goal) {
                Progress::ToGo(left) => Some(left),
                Progress::Met => Some(0),
                Progress::Holding(_) | Progress::Broken => None,
            };
            assert_eq!(to_go, referee.to_go(goal, &self.board), "{goal}");
        }
        if game.phase() == Phase::Idle {
            let legal: BTreeSet<Move> = game.legal_moves().iter().collect();
            assert_eq!(legal, self.board.legal_moves());
        } else {
            assert_eq!(game.outcome(), referee.verdict(&self.board).or(Some(Outcome::Stuck)));
        }
    }
}
