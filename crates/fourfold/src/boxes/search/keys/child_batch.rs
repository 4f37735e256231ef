//! The children of a packed graph, as many at a time as a lanes has lanes.

use fearless_simd::Simd;

use super::encodings::Encodings;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Cut, Graph};
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::{Lanes, NewComponents, Vector};

/// What is kept of a lanes once it is cut: all that the keys of its graphs need.
pub(crate) struct ChildBatch<V: Simd, const JOINTS: usize> {
    /// The code of each lane's cut, throughout it.
    pub codes: Vector<V>,
    pub new_components: NewComponents<V, JOINTS>,
    pub encodings: Encodings<V, JOINTS>,
}

impl<V: Simd, const JOINTS: usize> ChildBatch<V, JOINTS> {
    /// Makes the `cuts` from `first` on. A lane past the last cut has `graph` itself.
    #[inline(always)]
    pub fn new(simd: V, graph: &Graph<Packed<JOINTS>>, cuts: &CutList, first: usize) -> Self {
        let mut lanes = Lanes::new(simd, &graph.storage, graph.joints);
        let codes = Lanes::<V, JOINTS>::spread(simd, cuts.codes(first));
        Self { codes, new_components: lanes.cut(codes), encodings: lanes.encodings() }
    }

    /// The key of what `cut` leaves in `lane`, given its parent's `pool`, unless an edge is too long.
    #[inline(always)]
    pub fn key(&self, lane: usize, cut: Cut, mut pool: Pool) -> Option<u128> {
        match cut {
            Cut::Edge(_) => self.new_components.add_to(&mut pool, lane),
            Cut::Shortest(kind) => pool.remove_shortest(kind),
        }
        self.encodings.key(lane, pool)
    }
}
