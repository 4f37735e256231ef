//! Finds the coins that can be captured at once.

use super::{Board, Side};
use crate::boxes::Line;

/// The coins that the mover can capture now.
#[derive(Default)]
pub(super) struct Captures {
    pub coins: i32,
    /// The two or four coins to leave for a double-deal, and the side to draw for it.
    pub double_deal: Option<(Vec<usize>, Side)>,
}

impl Board {
    /// Makes every capture, and returns what was captured.
    ///
    /// The captured coins form trees. If a tree hangs from the ground or from a coin that stays, the mover
    /// can double-deal with its last two coins. If a tree hangs from nothing, the mover needs a path of four
    /// coins in it, and cuts that path in the middle.
    pub(super) fn capture_all(&mut self) -> Captures {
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
}
