//! The children of a packed graph, as many at a time as a batch has lanes.

use fearless_simd::Simd;

use super::encodings::Encodings;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Cut, Graph};
use crate::boxes::search::vectors::cut_list::Cuts;
use crate::boxes::search::vectors::lanes::{Batch, Freed, Vector};

/// What is kept of a batch once it is cut: all that the keys of its graphs need.
pub(crate) struct Brood<V: Simd, const JOINTS: usize> {
    /// The code of each lane's cut, throughout it.
    pub codes: Vector<V>,
    pub freed: Freed<V, JOINTS>,
    pub encodings: Encodings<V, JOINTS>,
}

impl<V: Simd, const JOINTS: usize> Brood<V, JOINTS> {
    /// Makes the `cuts` from `first` on. A lane past the last cut has `graph` itself.
    #[inline(always)]
    pub fn new(simd: V, graph: &Graph<Packed<JOINTS>>, cuts: &Cuts, first: usize) -> Self {
        let mut batch = Batch::new(simd, &graph.storage, graph.joints);
        let codes = Batch::<V, JOINTS>::spread(simd, cuts.codes(first));
        Self { codes, freed: batch.cut(codes), encodings: batch.encodings() }
    }

    /// The key of what `cut` leaves in `lane`, given its parent's `pool`, unless an edge is too long.
    #[inline(always)]
    pub fn key(&self, lane: usize, cut: Cut, mut pool: Pool) -> Option<u128> {
        match cut {
            Cut::Edge(_) => self.freed.add_to(&mut pool, lane),
            Cut::Shortest(kind) => pool.remove_shortest(kind),
        }
        self.encodings.key(lane, pool)
    }
}
