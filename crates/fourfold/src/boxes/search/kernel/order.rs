//! Move ordering. A bad order makes the search slow, but never wrong.
//!
//! A bad move is usually refuted quickly, while a good one must be proven against every reply. So guessing
//! the best move matters less than steering many variations into the same few graphs, which the transposition
//! table then knows. The weights were tuned by SPSA, on the nodes that it takes to solve seeded 5x5 positions.

use super::children::Child;
use crate::boxes::search::graph::{Cut, Graph, Storage};
use crate::search::Bounds;

/// A graph with more joints than this is ordered with different weights, which include the history heuristic.
const FEW_JOINTS: i32 = 8;
/// The sizes of the tables. Higher end numbers and depths wrap around.
const ENDS: usize = 64;
const DEPTHS: usize = 32;
const MAX_HISTORY_SCORE: i32 = 4096;
const MAX_KILLER_COUNT: u8 = 8;
/// No board has this many boxes, so a lower bound below this only says that the table has none.
const NO_BOUND: i32 = -1000;

/// What the search has learnt from its cut-offs.
pub(crate) struct History {
    /// The history heuristic: for each player, a moving average of how often a cut at each end has caused a
    /// cut-off. The parity of the depth identifies the player, except after a double-deal.
    history_score: [[i32; ENDS]; 2],
    /// The killer heuristic: for each depth, how many of the current node's siblings each cut has refuted. Moves
    /// commute, so if one reply answers many moves, the proofs below those moves share most of their graphs.
    killer_count: [[u8; ENDS]; DEPTHS],
    depth: usize,
}

impl History {
    pub fn new() -> Self {
        Self { history_score: [[0; ENDS]; 2], killer_count: [[0; ENDS]; DEPTHS], depth: 0 }
    }

    #[inline(always)]
    pub fn enter_node(&mut self) {
        self.depth += 1;
        self.killer_count[(self.depth + 1) % DEPTHS] = [0; ENDS];
    }

    #[inline(always)]
    pub fn leave_node(&mut self) {
        self.depth -= 1;
    }

    /// Notes a move that caused a cut-off, whether by a search or by a probe.
    #[inline(always)]
    pub fn add_killer(&mut self, cut: Cut) {
        if let Cut::Edge(end) = cut {
            let count = &mut self.killer_count[self.depth % DEPTHS][usize::from(end) % ENDS];
            *count = (*count + 1).min(MAX_KILLER_COUNT);
        }
    }

    /// Notes the result of searching a move.
    #[inline(always)]
    pub fn update<S: Storage>(&mut self, graph: &Graph<S>, cut: Cut, caused_cutoff: bool) {
        if caused_cutoff {
            self.add_killer(cut);
        }
        let (Cut::Edge(end), true) = (cut, graph.joints > FEW_JOINTS) else { return };
        for end in [end.into(), graph.storage.mate(end.into())].into_iter().filter(|&end| end != S::GROUND) {
            let history_score = &mut self.history_score[self.depth % 2][end % ENDS];
            *history_score +=
                (if caused_cutoff { MAX_HISTORY_SCORE } else { -MAX_HISTORY_SCORE } - *history_score) >> 4;
        }
    }

    /// Higher is better.
    #[inline(always)]
    pub fn rank<S: Storage>(&self, graph: &Graph<S>, child: &Child) -> i32 {
        // Joints are numbered from the centre outward.
        let (to_ground, remoteness, history_score, killer_count) = match child.cut {
            Cut::Edge(end) => {
                let (end, mate) = (usize::from(end), graph.storage.mate(end.into()));
                let far = if mate == S::GROUND { end } else { mate };
                (
                    mate == S::GROUND,
                    S::joint(end) + S::joint(far),
                    self.history_score[self.depth % 2][end % ENDS],
                    self.killer_count[self.depth % DEPTHS][end % ENDS],
                )
            }
            Cut::Shortest(_) => (true, 2 * graph.storage.capacity(), 0, 0),
        };
        // Prefer the move that leaves the smallest graph, since small graphs are the likeliest to be in the table.
        let (joints, sacrifice) = (i32::from(child.joints), child.sacrifice());
        let cost = if graph.joints > FEW_JOINTS {
            190 * joints + 400 * sacrifice.coins + 8 * remoteness as i32 - history_score / 5
        } else {
            100 * joints + 150 * i32::from(to_ground) + 100 * sacrifice.coins + 30 * sacrifice.double_dealing_cost
        };
        140 * i32::from(killer_count) - cost
    }
}

/// The bonus for a move whose bounds in the table are `net`. If it has been proven to reach a lower score, much of
/// that proof can be used again.
#[inline(always)]
pub(crate) fn table_bonus(net: Bounds) -> i32 {
    450 * i32::from(net.lower() > NO_BOUND)
}

/// The bonus for a move when the table has `refuted` some of its replies and left others `open`. Each refuted
/// reply makes the move likelier to succeed, and is one less to search.
pub(crate) fn reply_probe_bonus(refuted: usize, open: usize) -> i32 {
    190 * refuted as i32 - 120 * open as i32
}
