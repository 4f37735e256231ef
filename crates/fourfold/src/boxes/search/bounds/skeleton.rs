//! The table of skeletons' costs, and the exhaustive search that fills it.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::accumulator::CostAccumulator;
use super::control::{Costs, PoolAdjustment};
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

/// A key has a byte for each edge, or two for an edge that returns to its own joint. The other 64 bits of the
/// entry hold the costs.
pub(crate) const MOST_EDGES: usize = 12;
const KEY_BITS: u32 = 8 * MOST_EDGES as u32;
/// The table size that skeletons with no edges need. Each further edge doubles it. With a smaller table, the
/// same skeletons would be computed over and over.
const LEAST_BYTES: usize = 2 << 10;
const POLL_INTERVAL: u64 = 256;
/// The number of lanes in the widest vectors that the search uses.
const MOST_LANES: usize = 4;
const FEWEST_LANES: usize = 2;

/// The costs of the skeletons that have been met.
pub(crate) struct Skeletons {
    table: SeqlockTable<KEY_BITS>,
    /// The largest number of edges in a skeleton that this table accepts.
    pub most_edges: u8,
}

/// The skeleton keys of a batch of children, whose table entries are being prefetched.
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

    /// Starts loading the entries for the bitmask `lanes` of a `batch`, whose parent has this `pool`.
    #[inline(always)]
    pub fn prefetch<V: Simd>(&self, batch: &ChildBatch<V, 8>, pool: Pool, lanes: u64) -> SkeletonProbes<V> {
        let (keys, mut bucket_indices) = (batch.encodings.skeletons, [BucketIndex::default(); MOST_LANES]);
        for (lane, bucket_index) in bucket_indices[..Lanes::<V, 8>::COUNT].iter_mut().enumerate() {
            // The other lanes prefetch a fixed entry that is already in the cache, which is faster than a
            // branch.
            *bucket_index = self.table.prefetch(select_unpredictable(lanes >> lane & 1 == 1, keys.bytes(lane), 0));
        }
        SkeletonProbes { keys, bucket_indices, adjustment: PoolAdjustment::new(pool, batch) }
    }

    /// The costs for the child in `lane`. If the table does not have them, they are computed from `graph`.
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

    /// A payload of 0 would mean an unused entry. That cannot happen here, because the cases with a long
    /// chain never cost 0 for both players.
    #[inline(always)]
    fn store(&self, key: u128, Costs(costs): Costs) {
        self.table.store(u128::from(costs) << KEY_BITS | key, |_| (costs >> 32) as u32);
    }

    /// Computes and stores the costs for `key`, from any `graph` with that skeleton. The graph's pool is
    /// ignored.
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
                for end in set_bits(late.self_edges) {
                    let (adjustment, costs) = self.after_self_edge(simd, worker, graph, Cut::Edge(end as u16))?;
                    let costs = V::u64s::splat(simd, costs.0).bitcast();
                    accumulator.add_cuts(Vector::<V>::splat(simd, LONG as u8), &adjustment, costs);
                }
                let costs = accumulator.costs(graph.joints > 0);
                self.store(key, costs);
                Ok(costs)
            },
        )
    }

    /// Accumulates the costs over all the `cuts` of `graph`.
    #[inline(always)]
    fn accumulate<V: Simd>(
        &self,
        simd: V,
        worker: &mut Worker<'_>,
        graph: &Graph<Small>,
        cuts: &CutList,
    ) -> Result<CostAccumulator<V>, Stopped> {
        let (lanes, mut accumulator, mut batches) =
            (Lanes::<V, 8>::COUNT, CostAccumulator::new(simd), [None; MOST_EDGES / FEWEST_LANES]);
        for (first, probes) in (0..cuts.len()).step_by(lanes).zip(&mut batches) {
            *probes =
                Some(self.prefetch(&ChildBatch::new(simd, graph, cuts, first), Pool::default(), cuts.all() >> first));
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

    /// Handles an edge that returns to its own joint, which the lanes cannot cut. The cut is made here, and
    /// the result is loaded into the lanes. It adds at most one component to the pool, so no coins cancel
    /// out.
    #[cold]
    fn after_self_edge<V: Simd>(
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
                let probes = self.prefetch(&ChildBatch::new(simd, &rest, &CutList::new(&rest, 0), 0), rest.pool, 1);
                Ok((probes.adjustment, self.costs(simd, worker, &probes, 0, || rest)?))
            },
        )
    }
}
