//! A board as a designer describes it, cell by cell, with some gems left to chance.

use std::iter;

use super::notation::MARKS;
use crate::rules::{Blocker, Board, Cell, Cells, Direction, Grid, Kind, Seat, Size, Special, Tile};

/// What takes up a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Content {
    /// A gem that is dealt at random.
    #[default]
    Dealt,
    Gem(Kind),
    Empty,
    Hole,
    Relic,
    Fragile,
    /// A blocker that fills the cell, and the hits that it takes.
    Block(Blocker, u8),
}

impl Content {
    pub fn is_gem(self) -> bool {
        matches!(self, Self::Dealt | Self::Gem(_))
    }
}

/// Something added to a cell's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Special(Special),
    /// One layer of a blocker that shares the cell.
    Layer(Blocker),
    WallRight,
    WallBelow,
}

impl Mark {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::WallRight | Self::WallBelow)
    }
}

/// One cell of a [`Plan`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    pub content: Content,
    special: Option<Special>,
    layers: [u8; Blocker::ALL.len()],
    wall_right: bool,
    wall_below: bool,
}

impl Spot {
    pub fn new(content: Content) -> Self {
        Self { content, ..Self::default() }
    }

    /// How many times the spot carries `mark`.
    pub fn count(&self, mark: Mark) -> u8 {
        match mark {
            Mark::Special(special) => (self.special == Some(special)).into(),
            Mark::Layer(blocker) => self.layers[blocker as usize],
            Mark::WallRight => self.wall_right.into(),
            Mark::WallBelow => self.wall_below.into(),
        }
    }

    /// Adds `mark`, or says why it does not fit.
    pub fn add(&mut self, mark: Mark) -> Result<(), String> {
        match mark {
            Mark::Special(_) if !self.content.is_gem() => {
                return Err("only a gem can be a special".into());
            }
            Mark::Special(_) if self.special.is_some() => {
                return Err("a gem has one special at most".into());
            }
            Mark::Special(special) => self.special = Some(special),
            Mark::Layer(blocker) => {
                let (traits, layers) = (blocker.traits(), &mut self.layers[blocker as usize]);
                if self.content == Content::Hole {
                    return Err(format!("a hole can have no {}", traits.name));
                } else if traits.seat == Seat::Holds && !self.content.is_gem() {
                    return Err(format!("only a gem can have a {}", traits.name));
                } else if *layers == traits.most_hits {
                    return Err(format!("too much {}: a cell takes {layers} at most", traits.name));
                }
                *layers += 1;
            }
            Mark::WallRight => self.wall_right = true,
            Mark::WallBelow => self.wall_below = true,
        }
        Ok(())
    }

    /// The spot with another content, and those of its marks that still fit.
    pub fn holding(self, content: Content) -> Self {
        Self::fitting(content, |mark| self.count(mark))
    }

    /// The spot with `mark` so many times, as far as it fits. One special takes another's place.
    pub fn with_mark(self, wanted: Mark, times: u8) -> Self {
        Self::fitting(self.content, |mark| match (mark, wanted) {
            _ if mark == wanted => times,
            (Mark::Special(_), Mark::Special(_)) if times > 0 => 0,
            _ => self.count(mark),
        })
    }

    pub fn without(self, is_unwanted: impl Fn(Mark) -> bool) -> Self {
        Self::fitting(self.content, |mark| if is_unwanted(mark) { 0 } else { self.count(mark) })
    }

    fn fitting(content: Content, count: impl Fn(Mark) -> u8) -> Self {
        let mut spot = Self::new(content);
        for mark in MARKS.into_iter().flat_map(|(_, mark)| iter::repeat_n(mark, count(mark).into()))
        {
            // A mark that does not fit is left off.
            let _ = spot.add(mark);
        }
        spot
    }

    /// What `board` has in `cell`.
    pub fn on(board: &Board, cell: Cell) -> Self {
        let mut spot = Self {
            content: match board.tile(cell) {
                Some(Tile::Gem(kind, _)) => Content::Gem(kind),
                Some(Tile::Relic) => Content::Relic,
                Some(Tile::Fragile) => Content::Fragile,
                None if board.grid().cells().contains(cell) => Content::Empty,
                None => Content::Hole,
            },
            special: board.specials().at(cell),
            layers: [0; _],
            wall_right: board.grid().has_wall(cell, Direction::Right),
            wall_below: board.grid().has_wall(cell, Direction::Down),
        };
        for blocker in Blocker::ALL {
            match (blocker.traits().seat, board.blockers().hits_at(blocker, cell)) {
                (Seat::Fills, hits @ 1..) => spot.content = Content::Block(blocker, hits),
                (_, hits) => spot.layers[blocker as usize] = hits,
            }
        }
        spot
    }
}

/// A rectangle of spots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    size: Size,
    /// In reading order.
    spots: Vec<Spot>,
}

impl Plan {
    pub fn from_fn(size: Size, spot: impl FnMut(Cell) -> Spot) -> Self {
        Self { size, spots: size.cells().map(spot).collect() }
    }

    /// The plan of `board`, with the gems of `dealt` left to chance.
    pub fn of(board: &Board, dealt: Cells) -> Self {
        Self::from_fn(board.size(), |cell| {
            let spot = Spot::on(board, cell);
            if dealt.contains(cell) { Spot { content: Content::Dealt, ..spot } } else { spot }
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.spots[usize::from(cell.row) * usize::from(self.size.cols) + usize::from(cell.col)]
    }

    pub fn cells_where(&self, test: impl Fn(Spot) -> bool) -> Cells {
        self.size.cells().filter(|&cell| test(self.spot(cell))).collect()
    }

    pub fn dealt(&self) -> Cells {
        self.cells_where(|spot| spot.content == Content::Dealt)
    }

    /// The board, with the cells that are to be dealt still empty.
    pub fn board(&self) -> Board {
        let mut board = Board::new(Grid::shaped(
            self.size,
            self.cells_where(|spot| spot.content == Content::Hole),
            self.cells_where(|spot| spot.wall_below),
            self.cells_where(|spot| spot.wall_right),
        ));
        for (cell, spot) in self.size.cells().zip(&self.spots) {
            match spot.content {
                Content::Gem(kind) => board.put(cell, Tile::Gem(kind, None)),
                Content::Relic => board.put(cell, Tile::Relic),
                Content::Fragile => board.put(cell, Tile::Fragile),
                Content::Block(blocker, hits) => board.put_blocker(cell, blocker, hits),
                Content::Dealt | Content::Empty | Content::Hole => {}
            }
            if let Some(special) = spot.special {
                board.put_special(cell, special);
            }
            for (blocker, hits) in Blocker::ALL.into_iter().zip(spot.layers) {
                board.put_blocker(cell, blocker, hits);
            }
        }
        board
    }
}
