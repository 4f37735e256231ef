//! Converts a position to a graph, and finds the lines on the board that are worth trying.

mod candidates;
mod captures;
mod reduction;

pub(crate) use reduction::ReducedPosition;

use crate::boxes::chains::sides;
use crate::boxes::{Line, Position};

/// The sides of a box are numbered top, right, bottom, left. So `side ^ 2` is the opposite side.
const SIDES: usize = 4;

/// A bitmask of the undrawn sides of each box, row by row.
#[derive(Clone)]
pub(crate) struct Board {
    across: usize,
    down: usize,
    open: Vec<u8>,
}

/// A box and one of its sides.
type Side = (usize, usize);

impl Board {
    pub fn new(position: &Position) -> Self {
        let (across, down) = position.size().in_boxes();
        let mut board = Self { across, down, open: Vec::with_capacity(across * down) };
        for coin in 0..across * down {
            board
                .open
                .push((0..SIDES).map(|side| u8::from(!position.is_drawn(board.line((coin, side)))) << side).sum());
        }
        board
    }

    fn line(&self, (coin, side): Side) -> Line {
        sides((coin % self.across + 1, coin / self.across + 1))[side]
    }

    fn degree(&self, coin: usize) -> u32 {
        self.open[coin].count_ones()
    }

    fn strings(&self, coin: usize) -> impl Iterator<Item = Side> + use<> {
        let open = self.open[coin];
        (0..SIDES).filter(move |side| open >> side & 1 == 1).map(move |side| (coin, side))
    }

    /// The same line as a side of the neighbouring box, or `None` at the border.
    fn beyond(&self, (coin, side): Side) -> Option<Side> {
        let (x, y) = (coin % self.across, coin / self.across);
        let next = match side {
            0 => (y > 0).then(|| coin - self.across),
            1 => (x + 1 < self.across).then(|| coin + 1),
            2 => (y + 1 < self.down).then(|| coin + self.across),
            _ => (x > 0).then(|| coin - 1),
        };
        next.map(|next| (next, side ^ 2))
    }

    fn draw(&mut self, side: Side) {
        for (coin, side) in [Some(side), self.beyond(side)].into_iter().flatten() {
            self.open[coin] &= !(1 << side);
        }
    }

    /// Follows a chain out through `side`, and marks its coins as `seen`. Returns their number, and the side
    /// at which the chain reaches a joint or a seen coin. That is `None` if it reaches the ground.
    fn follow(&self, mut side: Side, seen: &mut [bool]) -> (i32, Option<Side>) {
        let mut length = 0;
        loop {
            match self.beyond(side) {
                Some((coin, back)) if self.degree(coin) == 2 && !seen[coin] => {
                    seen[coin] = true;
                    length += 1;
                    side = (coin, (self.open[coin] ^ 1 << back).trailing_zeros() as usize);
                }
                end => return (length, end),
            }
        }
    }

    /// If `coin` is in a chain that has not been seen, returns the chain's length and whether it ends
    /// anywhere but at the ground. Once the edges have all been seen, that means that it is a loop.
    fn component(&self, coin: usize, seen: &mut [bool]) -> Option<(i32, bool)> {
        if self.degree(coin) != 2 || std::mem::replace(&mut seen[coin], true) {
            return None;
        }
        Some(
            self.strings(coin)
                .map(|side| self.follow(side, seen))
                .fold((1, false), |(sum, tied), (length, end)| (sum + length, tied || end.is_some())),
        )
    }
}
