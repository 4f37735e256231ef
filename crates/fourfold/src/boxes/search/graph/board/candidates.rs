//! Finds the lines on a board that are worth trying.

use super::{Board, Side};
use crate::boxes::Line;

/// A line, and what it sacrifices.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub line: Line,
    pub boxes_given: i32,
}

impl Board {
    /// Lines that include at least one best move. The smallest sacrifices come first, and among equals the lines
    /// nearest to the centre.
    pub fn candidates(&self) -> Vec<Candidate> {
        if self.has_capture() {
            return self.capturing_candidates();
        }
        let mut candidates = self.quiet_candidates();
        candidates.sort_by_key(|candidate| (candidate.boxes_given, self.line_remoteness(candidate.line)));
        candidates
    }

    /// One capture. Once only the coins of a double-deal are left to capture, the double-deal is a candidate too.
    fn capturing_candidates(&self) -> Vec<Candidate> {
        let capture = |side: Side| Candidate { line: self.line(side), boxes_given: 0 };
        let last_strings = || self.coins().filter_map(|coin| self.last_string(coin));
        let first = last_strings().next().expect("there is a coin to capture");

        let Some(deal) = self.clone().capture_all().double_deal else { return vec![capture(first)] };
        if let Some(other) = last_strings().find(|side| !deal.coins.contains(&side.coin)) {
            return vec![capture(other)];
        }
        vec![capture(first), Candidate { line: self.line(deal.side), boxes_given: deal.coins.len() as i32 }]
    }

    /// Every safe line, and one line of each chain.
    fn quiet_candidates(&self) -> Vec<Candidate> {
        let mut seen = vec![false; self.open.len()];
        let mut candidates = Vec::new();
        for coin in self.coins() {
            if let Some(chain) = self.unseen_chain(coin, &mut seen) {
                // A chain of 2 must be cut in the middle, so that the opponent cannot double-deal.
                let is_inside = |&side: &Side| self.beyond(side).is_some_and(|next| self.degree(next.coin) == 2);
                let side = self.strings(coin).max_by_key(is_inside).expect("the coin has two strings");
                candidates.push(Candidate { line: self.line(side), boxes_given: chain.length });
            } else if self.degree(coin) > 2 {
                for side in self.strings(coin) {
                    // A line between two joints is listed only at the first of them.
                    if self.beyond(side).is_none_or(|next| self.degree(next.coin) > 2 && next.coin > coin) {
                        candidates.push(Candidate { line: self.line(side), boxes_given: 0 });
                    }
                }
            }
        }
        candidates
    }

    /// The square of the distance from the middle of a line to the centre of the board, measured in half boxes.
    fn line_remoteness(&self, line: Line) -> usize {
        // The dots run from 1 to `across + 1`, so the centre is at half of `across + 2`.
        let [x1, y1, x2, y2] = line.ends();
        let sideways = (x1 + x2).abs_diff(self.across + 2);
        let upright = (y1 + y2).abs_diff(self.down + 2);
        sideways.pow(2) + upright.pow(2)
    }
}
