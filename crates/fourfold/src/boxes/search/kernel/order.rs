//! Move ordering. A bad order makes the search slow, but never wrong.
//!
//! A bad move is usually refuted quickly, while a good one must be proven against every reply. So guessing
//! the best move matters less than steering many variations into the same few graphs, which the transposition
//! table then knows. The weights were tuned on the time to solve seeded positions.

use super::children::Child;
use crate::boxes::search::graph::{Cut, Graph, Storage};

/// A graph with more joints than this is ordered with different weights, which include the history heuristic.
const FEW_JOINTS: i32 = 8;
/// The size of the history table. Higher end numbers wrap around.
const ENDS: usize = 64;
const MAX_HISTORY_SCORE: i32 = 4096;

/// The history heuristic: for each player, a moving average of how often a cut at each end has caused a
/// cut-off.
pub(crate) struct History {
    history_score: [[i32; ENDS]; 2],
    /// The parity of the current depth. It identifies the player, except after a double-deal, where a mix-up
    /// only affects the order.
    side: usize,
}

impl History {
    pub fn new() -> Self {
        Self { history_score: [[0; ENDS]; 2], side: 0 }
    }

    #[inline(always)]
    pub fn change_sides(&mut self) {
        self.side ^= 1;
    }

    #[inline(always)]
    pub fn update<S: Storage>(&mut self, graph: &Graph<S>, cut: Cut, caused_cutoff: bool) {
        let (Cut::Edge(end), true) = (cut, graph.joints > FEW_JOINTS) else { return };
        for end in [end.into(), graph.storage.mate(end.into())].into_iter().filter(|&end| end != S::GROUND) {
            let history_score = &mut self.history_score[self.side][end % ENDS];
            *history_score +=
                (if caused_cutoff { MAX_HISTORY_SCORE } else { -MAX_HISTORY_SCORE } - *history_score) >> 4;
        }
    }

    /// Higher is better.
    #[inline(always)]
    pub fn rank<S: Storage>(&self, graph: &Graph<S>, child: &Child) -> i32 {
        // Joints are numbered from the centre outward.
        let (to_ground, remoteness, history_score) = match child.cut {
            Cut::Edge(end) => {
                let (end, mate) = (usize::from(end), graph.storage.mate(end.into()));
                let far = if mate == S::GROUND { end } else { mate };
                (
                    i32::from(mate == S::GROUND),
                    (S::joint(end) + S::joint(far)) as i32,
                    self.history_score[self.side][end % ENDS],
                )
            }
            Cut::Shortest(_) => (1, 2 * graph.storage.capacity() as i32, 0),
        };
        let (joints, sacrifice) = (i32::from(child.joints), child.sacrifice());
        let cost = if graph.joints > FEW_JOINTS {
            150 * joints + 330 * sacrifice.coins + 7 * remoteness - history_score / 8
        } else {
            // Prefer the move that leaves the smallest graph, since small graphs are the likeliest to be in
            // the table.
            160 * joints
                + 230 * to_ground
                + 120 * sacrifice.coins
                + 30 * sacrifice.double_dealing_cost
                + 10 * remoteness
        };
        -cost
    }
}

/// The bonus for a move when the table has `refuted` some of its replies and left others `open`. Each refuted
/// reply makes the move likelier to succeed, and is one less to search.
pub(crate) fn reply_probe_bonus(refuted: usize, open: usize) -> i32 {
    180 * refuted as i32 - 130 * open as i32
}
