//! Which move to try first. The order can make a search slow, but never wrong.
//!
//! A move that fails is soon refuted, while one that works must be proven against every reply. So
//! it pays less to guess the best move than to steer many lines into the same few graphs. The
//! weights are tuned on the work that seeded positions take.

use super::children::Child;
use super::graph::{Cut, Graph, Stage, Storage};

const FEW_JOINTS: i32 = 8;
/// Keeps the first stage first when threads have both at once.
const EARLY_BONUS: i32 = 1 << 20;

/// Higher is better.
#[inline(always)]
pub(super) fn rank<S: Storage>(graph: &Graph<S>, child: &Child, stage: Stage) -> i32 {
    // Joints are numbered from the centre outward.
    let (to_ground, remoteness) = match child.cut {
        Cut::Edge(end) => {
            let (end, mate) = (usize::from(end), graph.storage.mate(end.into()));
            let far = if mate == S::GROUND { end } else { mate };
            (i32::from(mate == S::GROUND), (S::joint(end) + S::joint(far)) as i32)
        }
        Cut::Shortest(_) => (1, 2 * graph.storage.room() as i32),
    };
    let (joints, gift) = (i32::from(child.joints), child.gift());
    let cost = if graph.joints > FEW_JOINTS {
        100 * gift.coins + 12 * to_ground + remoteness
    } else {
        // Whatever leaves least, since small graphs are the likeliest to be known.
        160 * joints + 230 * to_ground + 120 * gift.coins + 30 * gift.returnable + 10 * remoteness
    };
    i32::from(stage == Stage::Early) * EARLY_BONUS - cost
}
