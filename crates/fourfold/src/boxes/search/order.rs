//! Which move to try first. The order can make a search slow, but never wrong.
//!
//! A move that fails is soon refuted, while one that works must be proven against every reply. So
//! it pays less to guess the best move than to steer many lines into the same few graphs.

use super::graph::{Cut, Gift, Graph, Storage};
use super::small::JOINTS;

/// The rank of `cut`, which takes `graph` to `child`. Higher is better.
#[inline(always)]
pub(super) fn rank<S: Storage>(graph: &Graph<S>, cut: Cut, gift: Gift, child: &Graph<S>) -> i32 {
    // Joints are numbered from the centre outward.
    let (to_ground, remoteness) = match cut {
        Cut::Edge(end) => {
            let mate = graph.storage.mate(end.into());
            let far = if mate == S::GROUND { end.into() } else { mate };
            (i32::from(mate == S::GROUND), (S::joint(end.into()) + S::joint(far)) as i32)
        }
        _ => (1, 2 * JOINTS as i32),
    };
    if graph.joints > JOINTS as i32 {
        // Always the same lines first: those in the centre, which break the graph into pieces.
        -(100 * gift.coins + 12 * to_ground + remoteness)
    } else {
        // Whatever leaves least, since small graphs are the likeliest to be known.
        -(48 * (child.joints + to_ground)
            + 16 * gift.coins
            + 8 * child.coins
            + 16 * gift.returnable.min(2)
            + remoteness)
    }
}
