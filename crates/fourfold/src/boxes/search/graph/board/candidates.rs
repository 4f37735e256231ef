//! Finds the lines on a board that are worth trying.

use super::{Board, Side};
use crate::boxes::Line;

impl Board {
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
