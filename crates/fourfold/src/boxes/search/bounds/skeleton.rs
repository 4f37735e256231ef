//! The table of skeletons, and the search that fills it.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::control::{CostAccumulator, Costs, PoolAdjustment};
use crate::boxes::search::graph::packed::Small;
use crate::boxes::search::graph::pool::{LONG, Pool};
use crate::boxes::search::graph::{Cut, Graph};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::keys::encodings::JoinedRows;
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::{Lanes, Vector};
use crate::search::set_bits;
use crate::search::transposition::seqlock::{BucketIndex, SeqlockTable};
use crate::search::worker::{Stopped, Worker};

/// A key has a byte for each edge, or two for a loop, and the rest of its entry holds the costs.
pub(crate) const MOST_EDGES: usize = 12;
const KEY_BITS: u32 = 8 * MOST_EDGES as u32;
/// Every move is tried, so each edge more needs twice the table, or the same skeletons are worked out
/// again and again. This is the table for none.
const LEAST_BYTES: usize = 2 << 10;
const POLL_INTERVAL: u64 = 256;
/// In the widest vectors that the search uses. The narrowest have two.
const MOST_LANES: usize = 4;

/// The costs of the skeletons that have been met.
pub(crate) struct Skeletons {
    table: SeqlockTable<KEY_BITS>,
    /// The most that a skeleton here may have.
    pub most_edges: u8,
}

/// The graphs of a batch by their skeletons, whose entries are on their way from the table.
#[derive(Clone, Copy)]
pub(crate) struct SkeletonProbes<V: Simd> {
    keys: JoinedRows<V, 8>,
    bucket_indices: [BucketIndex; MOST_LANES],
    pub adjustment: PoolAdjustment<V>,
}

impl Skeletons {
    pub fn new(bytes: usize) -> Self {
        let most_edges = (bytes / LEAST_BYTES).max(1).ilog2().min(MOST_EDGES as u32) as u8;
        Self { table: SeqlockTable::new(bytes), most_edges }
    }

    /// For the children of a graph with this `pool`. It starts loading the entries of the `lanes` that have a bit.
    #[inline(always)]
    pub fn locate<V: Simd>(&self, batch: &ChildBatch<V, 8>, pool: Pool, lanes: u64) -> SkeletonProbes<V> {
        let (keys, mut bucket_indices) = (batch.encodings.skeletons, [BucketIndex::default(); MOST_LANES]);
        for (lane, bucket_index) in bucket_indices[..Lanes::<V, 8>::COUNT].iter_mut().enumerate() {
            // The others load an entry that is in the cache, which is quicker than a branch.
            *bucket_index = self.table.prefetch(select_unpredictable(lanes >> lane & 1 == 1, keys.bytes(lane), 0));
        }
        SkeletonProbes { keys, bucket_indices, adjustment: PoolAdjustment::new(pool, batch) }
    }

    /// From the table, or else by trying every move of the `graph` in that lane.
    #[inline(always)]
    pub fn costs<V: Simd>(
        &self,
        simd: V,
        worker: &mut Worker<'_>,
        probes: &SkeletonProbes<V>,
        lane: usize,
        graph: impl FnOnce() -> Graph<Small>,
    ) -> Result<Costs, Stopped> {
        let key = probes.keys.bytes(lane);
        let entry = self.table.probe(key, probes.bucket_indices[lane]);
        match entry.payload {
            0 => self.compute_costs(simd, worker, &graph(), key),
            high => Ok(Costs(u64::from(high) << 32 | (entry.key >> KEY_BITS) as u64)),
        }
    }

    /// The high half is never 0, since the players cannot both get all of a long chain.
    #[inline(always)]
    fn store(&self, key: u128, Costs(costs): Costs) {
        self.table.store(u128::from(costs) << KEY_BITS | key, |_| (costs >> 32) as u32);
    }

    /// Any `graph` with the skeleton of `key` will do. Its pool is ignored.
    #[inline(never)]
    fn compute_costs<V: Simd>(
        &self,
        simd: V,
        worker: &mut Worker<'_>,
        graph: &Graph<Small>,
        key: u128,
    ) -> Result<Costs, Stopped> {
        simd.vectorize(
            #[inline(always)]
            || {
                worker.count_node(POLL_INTERVAL)?;
                let late = graph.storage.late_edges(simd, graph.coins);
                let cuts = CutList::new(graph, graph.storage.early_edges(simd) | late.plain);
                let mut accumulator = self.accumulate(simd, worker, graph, &cuts)?;
                for end in set_bits(late.loops) {
                    let (adjustment, costs) = self.after_loop(simd, worker, graph, Cut::Edge(end as u16))?;
                    let costs = V::u64s::splat(simd, costs.0).bitcast();
                    accumulator.add_cuts(Vector::<V>::splat(simd, LONG as u8), &adjustment, costs);
                }
                let costs = accumulator.costs(graph.joints > 0);
                self.store(key, costs);
                Ok(costs)
            },
        )
    }

    /// Allows for all the `cuts` of `graph`.
    #[inline(always)]
    fn accumulate<V: Simd>(
        &self,
        simd: V,
        worker: &mut Worker<'_>,
        graph: &Graph<Small>,
        cuts: &CutList,
    ) -> Result<CostAccumulator<V>, Stopped> {
        let (lanes, mut accumulator, mut batches) =
            (Lanes::<V, 8>::COUNT, CostAccumulator::new(simd), [None; MOST_EDGES / 2]);
        for (first, probes) in (0..cuts.len()).step_by(lanes).zip(&mut batches) {
            *probes =
                Some(self.locate(&ChildBatch::new(simd, graph, cuts, first), Pool::default(), cuts.all() >> first));
        }
        for (first, probes) in (0..cuts.len()).step_by(lanes).zip(batches.iter().flatten()) {
            let mut costs = [0; MOST_LANES];
            for (lane, index) in (first..cuts.len()).take(lanes).enumerate() {
                costs[lane] = self
                    .costs(
                        simd,
                        worker,
                        probes,
                        lane,
                        #[inline(always)]
                        || graph.after(cuts.cut(index)),
                    )?
                    .0;
            }
            let lengths = Lanes::<V, 8>::spread(simd, cuts.lengths(first));
            accumulator.add_cuts(lengths, &probes.adjustment, V::u64s::from_slice(simd, &costs[..lanes]).bitcast());
        }
        Ok(accumulator)
    }

    /// A batch cannot cut a loop, so this one starts from what the `cut` leaves. That frees one
    /// component at most, so no coins cancel.
    #[cold]
    fn after_loop<V: Simd>(
        &self,
        simd: V,
        worker: &mut Worker<'_>,
        graph: &Graph<Small>,
        cut: Cut,
    ) -> Result<(PoolAdjustment<V>, Costs), Stopped> {
        simd.vectorize(
            #[inline(always)]
            || {
                let rest = Graph { pool: Pool::default(), ..graph.clone() }.after(cut);
                let probes = self.locate(&ChildBatch::new(simd, &rest, &CutList::new(&rest, 0), 0), rest.pool, 1);
                Ok((probes.adjustment, self.costs(simd, worker, &probes, 0, || rest)?))
            },
        )
    }
}
