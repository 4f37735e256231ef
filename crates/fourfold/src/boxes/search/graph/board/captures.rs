//! Finds the coins that can be captured at once.

use super::{Board, Side};
use crate::boxes::Line;

/// What the mover can capture now.
pub(super) struct Captures {
    pub coins: i32,
    pub double_deal: Option<DoubleDeal>,
}

/// A way to decline the last few coins.
pub(super) struct DoubleDeal {
    /// The two or four coins to leave.
    pub coins: Vec<usize>,
    /// The side to draw once every other coin is captured.
    pub side: Side,
}

impl Board {
    pub fn has_capture(&self) -> bool {
        self.coins().any(|coin| self.degree(coin) == 1)
    }

    /// The number of boxes that the opponent can capture after `line`, which is 0 if the mover moves again.
    pub fn boxes_given(&self, line: Line) -> i32 {
        let side = self.side(line);
        let is_last_string = |side: Side| self.degree(side.coin) == 1;
        if is_last_string(side) || self.beyond(side).is_some_and(is_last_string) {
            return 0;
        }

        let mut next = self.clone();
        next.draw(side);
        next.capture_all().coins
    }

    /// Makes every capture, and returns what was captured.
    pub(super) fn capture_all(&mut self) -> Captures {
        let before = self.clone();
        let mut captured = vec![false; self.open.len()];
        let mut last_strings = Vec::new();
        for start in self.coins() {
            let mut coin = start;
            while let Some(string) = self.last_string(coin) {
                self.draw(string);
                captured[coin] = true;
                last_strings.push(string);

                let Some(next) = self.beyond(string) else { break };
                coin = next.coin;
                // One line can capture the coins on both of its sides.
                captured[coin] |= self.degree(coin) == 0;
            }
        }

        let coins = captured.iter().filter(|&&is_captured| is_captured).count() as i32;
        Captures { coins, double_deal: before.double_deal(&last_strings, &captured) }
    }

    /// The coin's string, if it has only one.
    pub(super) fn last_string(&self, coin: usize) -> Option<Side> {
        if self.degree(coin) == 1 { self.strings(coin).next() } else { None }
    }

    /// Finds a double-deal, given the coins that can be `captured` and the strings that are cut to capture them.
    ///
    /// The captured coins form trees. If a tree hangs from the ground or from a coin that stays, the mover
    /// can double-deal with its last two coins. If a tree hangs from nothing, the mover needs a path of four
    /// coins in it, and cuts that path in the middle.
    fn double_deal(&self, last_strings: &[Side], captured: &[bool]) -> Option<DoubleDeal> {
        for &side in last_strings {
            let hangs = self.beyond(side).is_none_or(|next| !captured[next.coin]);
            if hangs && let Some(behind) = self.captured_behind(side, captured) {
                return Some(DoubleDeal { coins: vec![side.coin, behind], side });
            }
        }

        for &side in last_strings {
            if let Some(facing) = self.beyond(side)
                && let Some(behind) = self.captured_behind(side, captured)
                && let Some(ahead) = self.captured_behind(facing, captured)
            {
                return Some(DoubleDeal { coins: vec![side.coin, behind, facing.coin, ahead], side });
            }
        }
        None
    }

    /// A `captured` coin that is tied to the coin of `side` by one of its other strings.
    fn captured_behind(&self, side: Side, captured: &[bool]) -> Option<usize> {
        let other_strings = self.strings(side.coin).filter(|other| other.direction != side.direction);
        let mut neighbours = other_strings.filter_map(|other| self.beyond(other)).map(|next| next.coin);
        neighbours.find(|&coin| captured[coin])
    }
}
