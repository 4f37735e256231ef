//! A position as coins and strings, which still knows where each of them lies on the board.
//!
//! `captures` finds what the mover can take, `reduction` converts the rest to a graph, and `candidates` finds the
//! lines that are worth trying.

mod candidates;
mod captures;
mod reduction;

pub(crate) use candidates::Candidate;
pub(crate) use reduction::ReducedPosition;

use crate::boxes::chains::sides;
use crate::boxes::{Line, Position};

// The directions of a box's sides, in the order of `chains::sides`.
const TOP: usize = 0;
const RIGHT: usize = 1;
const BOTTOM: usize = 2;
const LEFT: usize = 3;
const DIRECTIONS: usize = 4;

/// The boxes, or coins, are numbered row by row.
#[derive(Clone)]
pub(crate) struct Board {
    across: usize,
    down: usize,
    /// For each box, a bit for each direction in which its side is undrawn.
    open: Vec<u8>,
}

/// One side of a box.
#[derive(Clone, Copy)]
struct Side {
    coin: usize,
    direction: usize,
}

/// The coins with two strings that lie beyond a side, one after another.
struct Run {
    length: i32,
    /// The side by which the run enters a joint or a coin that was seen before. It is `None` at the ground.
    arrival: Option<Side>,
}

/// A whole chain of coins with two strings.
struct Chain {
    length: i32,
    /// Whether both of its ends reach the ground.
    is_grounded: bool,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (across, down) = position.size().in_boxes();
        let mut board = Self { across, down, open: vec![0; across * down] };
        for coin in 0..across * down {
            for direction in 0..DIRECTIONS {
                let is_open = !position.is_drawn(board.line(Side { coin, direction }));
                board.open[coin] |= u8::from(is_open) << direction;
            }
        }
        board
    }

    fn coins(&self) -> std::ops::Range<usize> {
        0..self.open.len()
    }

    fn column(&self, coin: usize) -> usize {
        coin % self.across
    }

    fn row(&self, coin: usize) -> usize {
        coin / self.across
    }

    fn line(&self, side: Side) -> Line {
        sides((self.column(side.coin) + 1, self.row(side.coin) + 1))[side.direction]
    }

    /// The line as the top or left side of a box, unless it lies on the bottom or right border.
    fn side(&self, line: Line) -> Side {
        let column = usize::from(line.x);
        let row = usize::from(line.y);
        let coin = row.min(self.down - 1) * self.across + column.min(self.across - 1);
        let direction = if row == self.down {
            BOTTOM
        } else if column == self.across {
            RIGHT
        } else if line.horizontal {
            TOP
        } else {
            LEFT
        };
        Side { coin, direction }
    }

    /// The number of strings that a coin has.
    fn degree(&self, coin: usize) -> u32 {
        self.open[coin].count_ones()
    }

    /// The undrawn sides of a box.
    fn strings(&self, coin: usize) -> impl Iterator<Item = Side> + use<> {
        let open = self.open[coin];
        (0..DIRECTIONS)
            .filter(move |direction| open >> direction & 1 == 1)
            .map(move |direction| Side { coin, direction })
    }

    /// The same line as a side of the neighbouring box, or `None` at the border.
    fn beyond(&self, Side { coin, direction }: Side) -> Option<Side> {
        match direction {
            TOP if self.row(coin) > 0 => Some(Side { coin: coin - self.across, direction: BOTTOM }),
            RIGHT if self.column(coin) + 1 < self.across => Some(Side { coin: coin + 1, direction: LEFT }),
            BOTTOM if self.row(coin) + 1 < self.down => Some(Side { coin: coin + self.across, direction: TOP }),
            LEFT if self.column(coin) > 0 => Some(Side { coin: coin - 1, direction: RIGHT }),
            _ => None,
        }
    }

    fn draw(&mut self, side: Side) {
        self.open[side.coin] &= !(1 << side.direction);
        if let Some(other) = self.beyond(side) {
            self.open[other.coin] &= !(1 << other.direction);
        }
    }

    /// Follows a chain out through `side`, and marks its coins as `seen`.
    fn follow(&self, mut side: Side, seen: &mut [bool]) -> Run {
        let mut length = 0;
        loop {
            let arrival = self.beyond(side);
            let Some(Side { coin, direction }) = arrival else { return Run { length, arrival } };
            if self.degree(coin) != 2 || seen[coin] {
                return Run { length, arrival };
            }

            seen[coin] = true;
            length += 1;
            let other_string = self.open[coin] & !(1 << direction);
            side = Side { coin, direction: other_string.trailing_zeros() as usize };
        }
    }

    /// If `coin` is in a chain that has not been `seen`, marks the chain and returns it.
    fn unseen_chain(&self, coin: usize, seen: &mut [bool]) -> Option<Chain> {
        if self.degree(coin) != 2 || seen[coin] {
            return None;
        }
        seen[coin] = true;

        let mut chain = Chain { length: 1, is_grounded: true };
        for side in self.strings(coin) {
            let run = self.follow(side, seen);
            chain.length += run.length;
            chain.is_grounded &= run.arrival.is_none();
        }
        Some(chain)
    }
}
