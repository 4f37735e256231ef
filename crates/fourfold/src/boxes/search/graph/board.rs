//! Converts a position to a graph, and finds the lines on the board that are worth trying.

use super::large::Large;
use super::pool::Pool;
use super::{Graph, Sacrifice, Storage};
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

/// A position, split into the coins that the mover can capture now and the graph that remains after that.
pub(crate) struct ReducedPosition {
    /// What the mover can capture now.
    pub sacrifice: Sacrifice,
    pub(crate) graph: Graph<Large>,
}

impl ReducedPosition {
    pub fn edges(&self) -> usize {
        self.graph.storage.edges().count()
    }
}

/// A box and one of its sides.
type Side = (usize, usize);

/// The coins that the mover can capture now.
#[derive(Default)]
struct Captures {
    coins: i32,
    /// The two or four coins to leave for a double-deal, and the side to draw for it.
    double_deal: Option<(Vec<usize>, Side)>,
}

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

    /// Makes every capture, and returns what was captured.
    ///
    /// The captured coins form trees. If a tree hangs from the ground or from a coin that stays, the mover
    /// can double-deal with its last two coins. If a tree hangs from nothing, the mover needs a path of four
    /// coins in it, and cuts that path in the middle.
    fn capture_all(&mut self) -> Captures {
        let before = self.clone();
        let mut captured = vec![false; self.open.len()];
        let mut last_strings = Vec::new();
        for start in 0..self.open.len() {
            let mut coin = start;
            while let (1, Some(string)) = (self.degree(coin), self.strings(coin).next()) {
                self.draw(string);
                captured[coin] = true;
                last_strings.push(string);
                let Some((next, _)) = self.beyond(string) else { break };
                captured[next] |= self.degree(next) == 0;
                coin = next;
            }
        }
        let next_captured = |(coin, side): Side| {
            let others = before.strings(coin).filter(|&(_, other)| other != side);
            others.filter_map(|other| before.beyond(other)).map(|(next, _)| next).find(|&next| captured[next])
        };
        let two = last_strings.iter().find_map(|&string| {
            let hangs = before.beyond(string).is_none_or(|(next, _)| !captured[next]);
            Some((vec![string.0, next_captured(string).filter(|_| hangs)?], string))
        });
        let four = || {
            last_strings.iter().find_map(|&string| {
                let back = before.beyond(string)?;
                Some((vec![string.0, next_captured(string)?, back.0, next_captured(back)?], string))
            })
        };
        Captures { coins: captured.iter().filter(|&&captured| captured).count() as i32, double_deal: two.or_else(four) }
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

    pub fn reduce(mut self) -> ReducedPosition {
        let captures = self.capture_all();
        // Joints are numbered from the centre outward, because the move ordering prefers low numbers.
        let place = |coin: usize| {
            (
                (2 * (coin % self.across) + 1).abs_diff(self.across).pow(2)
                    + (2 * (coin / self.across) + 1).abs_diff(self.down).pow(2),
                coin,
            )
        };
        let mut joints: Vec<usize> = (0..self.open.len()).filter(|&coin| self.degree(coin) > 2).collect();
        joints.sort_by_cached_key(|&coin| place(coin));
        let mut numbers = vec![0; self.open.len()];
        joints.iter().enumerate().for_each(|(number, &coin)| numbers[coin] = number);
        let coins = self.open.iter().filter(|&&open| open != 0).count() as i32;
        let mut graph = Graph {
            storage: Large::with_capacity(joints.len()),
            pool: Pool::default(),
            joints: joints.len() as i32,
            coins,
        };
        let number = |side: Option<Side>| side.map_or(Large::GROUND, |(coin, side)| 4 * numbers[coin] + side);
        let mut seen = vec![false; self.open.len()];
        for side in joints.iter().flat_map(|&joint| self.strings(joint)) {
            let end = number(Some(side));
            if !graph.storage.is_linked(end) {
                let (length, far) = self.follow(side, &mut seen);
                graph.storage.link(end, number(far), length);
                graph.storage.link(number(far), end, length);
            }
        }
        for coin in 0..self.open.len() {
            match self.component(coin, &mut seen) {
                Some((length, true)) => graph.add_loop(length),
                Some((length, false)) => graph.add_chain(length),
                None => {}
            }
        }
        let double_dealing_cost = captures.double_deal.map_or(0, |(coins, _)| coins.len() as i32);
        ReducedPosition { sacrifice: Sacrifice { coins: captures.coins, double_dealing_cost }, graph }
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

    /// The number of boxes that the opponent can capture after `line`, which is 0 if the mover moves again.
    pub fn boxes_given(&self, line: Line) -> i32 {
        let [x, y, _, y2] = line.ends();
        let (column, row) = ((x - 1).min(self.across - 1), (y - 1).min(self.down - 1));
        let side = if y == y2 { 2 * (y - 1 - row) } else { 3 - 2 * (x - 1 - column) };
        let side = (row * self.across + column, side);
        if [Some(side), self.beyond(side)].into_iter().flatten().any(|(coin, _)| self.degree(coin) == 1) {
            return 0;
        }
        let mut next = self.clone();
        next.draw(side);
        next.capture_all().coins
    }

    /// The captures that are on the board now.
    pub fn captures(&self) -> impl Iterator<Item = Line> {
        (0..self.open.len())
            .filter(|&coin| self.degree(coin) == 1)
            .flat_map(|coin| self.strings(coin))
            .map(|side| self.line(side))
    }

    /// Lines that include at least one best move, each with the number of boxes that it sacrifices. The
    /// smallest sacrifices come first, and among equals the lines nearest to the centre.
    pub fn candidates(&self) -> Vec<(Line, i32)> {
        let captures = self.clone().capture_all();
        // Capture every other coin first. The double-deal is only a candidate once its own coins are next.
        let kept = |coin: &usize| captures.double_deal.as_ref().is_some_and(|(coins, _)| coins.contains(coin));
        let loose = (0..self.open.len()).filter(|&coin| self.degree(coin) == 1).min_by_key(kept);
        if let Some(coin) = loose {
            let double_dealing = captures
                .double_deal
                .as_ref()
                .filter(|_| kept(&coin))
                .map(|(coins, side)| (self.line(*side), coins.len() as i32));
            return self.strings(coin).map(|side| (self.line(side), 0)).chain(double_dealing).collect();
        }
        let mut seen = vec![false; self.open.len()];
        let mut lines = Vec::new();
        for coin in 0..self.open.len() {
            if let Some((length, _)) = self.component(coin, &mut seen) {
                let inward = |&side: &Side| self.beyond(side).is_some_and(|(next, _)| self.degree(next) == 2);
                lines.extend(self.strings(coin).max_by_key(inward).map(|side| (self.line(side), length)));
            } else if self.degree(coin) > 2 {
                let safe =
                    |&side: &Side| self.beyond(side).is_none_or(|(next, _)| next > coin && self.degree(next) > 2);
                lines.extend(self.strings(coin).filter(safe).map(|side| (self.line(side), 0)));
            }
        }
        lines.sort_by_key(|&(line, length)| {
            let [x1, y1, x2, y2] = line.ends();
            (length, (x1 + x2).abs_diff(self.across + 2).pow(2) + (y1 + y2).abs_diff(self.down + 2).pow(2))
        });
        lines
    }
}
