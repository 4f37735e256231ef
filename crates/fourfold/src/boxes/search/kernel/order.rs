//! Which move to try first. The order can make a search slow, but never wrong.
//!
//! A move that fails is soon refuted, while one that works must be proven against every reply. So
//! it pays less to guess the best move than to steer many lines into the same few graphs. The
//! weights are tuned on the work that seeded positions take.

use super::children::Child;
use crate::boxes::search::graph::{Cut, Graph, Storage};

/// Above so many joints, a graph is cut from the centre outward, and by what has lately worked.
const FEW_JOINTS: i32 = 8;
/// Ends with greater numbers share a place in the history.
const ENDS: usize = 64;
const MAX_HISTORY_SCORE: i32 = 4096;

/// How often a cut at each end has lately worked, for each player.
pub(crate) struct History {
    history_score: [[i32; ENDS]; 2],
    /// Whose move the search is at.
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
            // Whatever leaves least, since small graphs are the likeliest to be known.
            160 * joints
                + 230 * to_ground
                + 120 * sacrifice.coins
                + 30 * sacrifice.double_dealing_cost
                + 10 * remoteness
        };
        -cost
    }
}

/// What to add to a move's rank, if the table has `refuted` so many of its replies and left so many
/// `open`. Each that fails makes the move likelier to work, and is one less to search.
pub(crate) fn reply_probe_bonus(refuted: usize, open: usize) -> i32 {
    180 * refuted as i32 - 130 * open as i32
}
