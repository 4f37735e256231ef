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
/// Each result moves a history score by 1 / 2^this of the way to its limit.
const HISTORY_RATE_SHIFT: u32 = 4;
const MAX_KILLER_COUNT: u8 = 8;
/// No board has this many boxes, so a lower bound below this only says that the table has none.
const NO_BOUND: i32 = -1000;

// A move's rank is its bonuses minus its penalties, and higher is better.

/// The bonus for each sibling of this node that the same cut has refuted.
const KILLER_BONUS: i32 = 140;
/// The bonus for a move that has been proven to reach a lower score. Much of that proof can be used again.
const PROVEN_BONUS: i32 = 450;
/// The bonus for each reply that the table refutes. It makes the move likelier to succeed, and is one less to search.
const REFUTED_REPLY_BONUS: i32 = 190;
/// The penalty for each reply that would still have to be searched.
const OPEN_REPLY_PENALTY: i32 = 120;

/// The penalties in a graph with more than `FEW_JOINTS`.
mod many_joints {
    /// For each joint that the move leaves. Small graphs are the likeliest to be in the table.
    pub const PER_JOINT_LEFT: i32 = 190;
    pub const PER_COIN_GIVEN: i32 = 400;
    /// For each unit of `CutFacts::remoteness`.
    pub const PER_REMOTENESS: i32 = 8;
    /// This much history score makes up for one point of penalty.
    pub const HISTORY_PER_POINT: i32 = 5;
}

/// The penalties in a graph with at most `FEW_JOINTS`.
mod few_joints {
    pub const PER_JOINT_LEFT: i32 = 100;
    pub const PER_COIN_GIVEN: i32 = 100;
    /// For each coin that the opponent would leave by double-dealing.
    pub const PER_DOUBLE_DEALT_COIN: i32 = 30;
    /// For a move that does not cut an edge between joints.
    pub const TO_GROUND: i32 = 150;
}

/// What the ranking knows about a cut, besides the child that it leads to.
struct CutFacts {
    /// Whether it cuts an edge to the ground, or opens a component of the pool.
    to_ground: bool,
    /// The sum of the numbers of the edge's joints, which are numbered from the centre outward.
    remoteness: usize,
    history_score: i32,
    killer_count: u8,
}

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
        let Cut::Edge(end) = cut else { return };
        if graph.joints <= FEW_JOINTS {
            return;
        }

        let limit = if caused_cutoff { MAX_HISTORY_SCORE } else { -MAX_HISTORY_SCORE };
        for end in [end.into(), graph.storage.mate(end.into())] {
            if end != S::GROUND {
                let score = &mut self.history_score[self.depth % 2][end % ENDS];
                *score += (limit - *score) >> HISTORY_RATE_SHIFT;
            }
        }
    }

    /// The part of a move's rank that does not come from the transposition table.
    #[inline(always)]
    pub fn rank<S: Storage>(&self, graph: &Graph<S>, child: &Child) -> i32 {
        let facts = self.facts(graph, child.cut);
        let joints_left = i32::from(child.joints);
        let sacrifice = child.sacrifice();

        let penalty = if graph.joints > FEW_JOINTS {
            many_joints::PER_JOINT_LEFT * joints_left
                + many_joints::PER_COIN_GIVEN * sacrifice.coins
                + many_joints::PER_REMOTENESS * facts.remoteness as i32
                - facts.history_score / many_joints::HISTORY_PER_POINT
        } else {
            few_joints::PER_JOINT_LEFT * joints_left
                + few_joints::PER_COIN_GIVEN * sacrifice.coins
                + few_joints::PER_DOUBLE_DEALT_COIN * sacrifice.double_dealing_cost
                + few_joints::TO_GROUND * i32::from(facts.to_ground)
        };
        KILLER_BONUS * i32::from(facts.killer_count) - penalty
    }

    #[inline(always)]
    fn facts<S: Storage>(&self, graph: &Graph<S>, cut: Cut) -> CutFacts {
        let Cut::Edge(end) = cut else {
            // The pool counts as further out than any edge.
            let remoteness = 2 * graph.storage.capacity();
            return CutFacts { to_ground: true, remoteness, history_score: 0, killer_count: 0 };
        };

        let end = usize::from(end);
        let mate = graph.storage.mate(end);
        let to_ground = mate == S::GROUND;
        // An edge to the ground counts its one joint twice.
        let far_end = if to_ground { end } else { mate };
        CutFacts {
            to_ground,
            remoteness: S::joint(end) + S::joint(far_end),
            history_score: self.history_score[self.depth % 2][end % ENDS],
            killer_count: self.killer_count[self.depth % DEPTHS][end % ENDS],
        }
    }
}

/// The bonus for a move whose bounds in the table are `net`.
#[inline(always)]
pub(crate) fn table_bonus(net: Bounds) -> i32 {
    PROVEN_BONUS * i32::from(net.lower() > NO_BOUND)
}

/// The bonus for a move when the table has `refuted` some of its replies and left others `open`.
pub(crate) fn reply_probe_bonus(refuted: usize, open: usize) -> i32 {
    REFUTED_REPLY_BONUS * refuted as i32 - OPEN_REPLY_PENALTY * open as i32
}
