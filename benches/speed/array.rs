//! The yardstick: a plain array engine, which tries each swap and looks along the lines through it.
//!
//! It keeps no score and has no specials. It deals a dead board afresh.

use blastfall::rules::Dice;

const KINDS: u32 = 6;

/// Plays so many random turns, and gives the tiles that they cleared.
pub fn play<const SIDE: usize>(radius: usize, turns: u64) -> u64 {
    let mut board = Board { gems: [[0; SIDE]; SIDE], radius, dice: Dice::new(0) };
    let (mut legal, mut cleared) = (Vec::new(), 0);
    board.deal();
    for _ in 0..turns {
        board.list_swaps(&mut legal);
        while legal.is_empty() {
            board.deal();
            board.list_swaps(&mut legal);
        }
        let pick = board.dice.below(legal.len() as u32);
        board.exchange(legal[pick as usize]);
        cleared += board.settle();
    }
    cleared
}

/// Rows count from the floor.
#[derive(Clone, Copy)]
struct Place {
    col: usize,
    row: usize,
}

#[derive(Clone, Copy)]
struct Step {
    cols: isize,
    rows: isize,
}

impl Place {
    /// Past an edge, the row or the column is out of range.
    #[inline(always)]
    fn on(self, way: Step, steps: isize) -> Self {
        Self {
            col: self.col.wrapping_add_signed(way.cols * steps),
            row: self.row.wrapping_add_signed(way.rows * steps),
        }
    }
}

struct Board<const SIDE: usize> {
    /// Column by column.
    gems: [[u8; SIDE]; SIDE],
    radius: usize,
    dice: Dice,
}

impl<const SIDE: usize> Board<SIDE> {
    fn deal(&mut self) {
        self.gems.as_flattened_mut().fill_with(|| self.dice.below(KINDS) as u8);
        self.settle();
    }

    #[inline(always)]
    fn exchange(&mut self, [a, b]: [Place; 2]) {
        let held = self.gems[a.col][a.row];
        self.gems[a.col][a.row] = std::mem::replace(&mut self.gems[b.col][b.row], held);
    }

    fn list_swaps(&self, legal: &mut Vec<[Place; 2]>) {
        legal.clear();
        for col in 0..SIDE {
            for row in 0..SIDE {
                let here = Place { col, row };
                if row + 1 < SIDE {
                    self.try_swap(here, Step { cols: 0, rows: 1 }, legal);
                }
                if col + 1 < SIDE {
                    self.try_swap(here, Step { cols: 1, rows: 0 }, legal);
                }
            }
        }
    }

    #[inline(always)]
    fn try_swap(&self, here: Place, way: Step, legal: &mut Vec<[Place; 2]>) {
        let (there, back) = (here.on(way, 1), Step { cols: -way.cols, rows: -way.rows });
        if self.lands_in_run(here, way) | self.lands_in_run(there, back) {
            legal.push([here, there]);
        }
    }

    /// Whether the gem in `from` would make a run after one step that way.
    #[inline(always)]
    fn lands_in_run(&self, from: Place, way: Step) -> bool {
        let (to, across) = (from.on(way, 1), Step { cols: way.rows, rows: way.cols });
        let is_alike = |way, steps| {
            let Place { col, row } = to.on(way, steps);
            col < SIDE && row < SIDE && self.gems[col][row] == self.gems[from.col][from.row]
        };
        let [ahead, beside] = [way, across].map(|way| move |steps| is_alike(way, steps));
        // Whether two gems are alike cannot be predicted, so these do not branch.
        (ahead(1) & ahead(2)) | (beside(1) & (beside(2) | beside(-1))) | (beside(-1) & beside(-2))
    }

    /// Runs waves until none matches, and gives the tiles cleared.
    fn settle(&mut self) -> u64 {
        let mut cleared = 0;
        while let Some(blasted) = self.blasted() {
            for (column, blasted) in self.gems.iter_mut().zip(blasted) {
                let mut height = 0;
                for row in 0..SIDE {
                    column[height] = column[row];
                    height += usize::from(!blasted[row]);
                }
                cleared += (SIDE - height) as u64;
                column[height..].fill_with(|| self.dice.below(KINDS) as u8);
            }
        }
        cleared
    }

    /// The places that the matches on the board clear, if it has any.
    fn blasted(&self) -> Option<[[bool; SIDE]; SIDE]> {
        let (gems, mut blasted) = (&self.gems, None);
        let near =
            |at: usize, length| at.saturating_sub(self.radius)..SIDE.min(at + length + self.radius);
        let mut blast = |col, cols, row, rows| {
            for column in &mut blasted.get_or_insert([[false; SIDE]; SIDE])[near(col, cols)] {
                column[near(row, rows)].fill(true);
            }
        };
        let are_alike = |[a, b, c]: [u8; 3]| (a ^ b) | (a ^ c) == 0;
        for (line, column) in gems.iter().enumerate() {
            for first in 0..SIDE - 2 {
                if are_alike([0, 1, 2].map(|on| column[first + on])) {
                    blast(line, 1, first, 3);
                }
                if are_alike([0, 1, 2].map(|on| gems[first + on][line])) {
                    blast(first, 3, line, 1);
                }
            }
        }
        blasted
    }
}
