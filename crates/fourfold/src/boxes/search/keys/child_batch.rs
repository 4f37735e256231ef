//! A batch of children of one packed graph, with one child in each lane.

use fearless_simd::Simd;

use super::encodings::Encodings;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Cut, Graph};
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::{Lanes, NewComponents, Vector};

/// Everything that is needed to make the children's keys.
pub(crate) struct ChildBatch<V: Simd, const JOINTS: usize> {
    /// The `CutList` code of each lane's move, broadcast in that lane.
    pub codes: Vector<V>,
    pub new_components: NewComponents<V, JOINTS>,
    pub encodings: Encodings<V, JOINTS>,
}

impl<V: Simd, const JOINTS: usize> ChildBatch<V, JOINTS> {
    /// Makes one of the `cuts` in each lane, starting with the cut at `first`. A lane past the last cut holds
    /// `graph` itself.
    #[inline(always)]
    pub fn new(simd: V, graph: &Graph<Packed<JOINTS>>, cuts: &CutList, first: usize) -> Self {
        let mut lanes = Lanes::new(simd, &graph.storage, graph.joints);
        let codes = Lanes::<V, JOINTS>::spread(simd, cuts.codes(first));
        let new_components = lanes.cut(codes);
        Self { codes, new_components, encodings: lanes.encodings() }
    }

    /// The key of the child in `lane`, which `cut` made from a parent with this `pool`. It is `None` if an
    /// edge is too long for a byte.
    #[inline(always)]
    pub fn key(&self, lane: usize, cut: Cut, mut pool: Pool) -> Option<u128> {
        match cut {
            Cut::Edge(_) => self.new_components.add_to(&mut pool, lane),
            Cut::Shortest(kind) => pool.remove_shortest(kind),
        }
        self.encodings.key(lane, pool)
    }
}
