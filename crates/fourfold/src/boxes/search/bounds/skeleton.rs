//! The table of skeletons' costs, and the exhaustive search that fills it.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::accumulator::CostAccumulator;
use super::control::{Costs, PoolAdjustment};
use crate::boxes::search::graph::packed::{SMALL_JOINTS, Small};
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
pub(crate) const MOST_EDGE_BYTES: usize = 12;
const KEY_BITS: u32 = 8 * MOST_EDGE_BYTES as u32;
/// The table size that skeletons with no edges need. Each further edge doubles it. With a smaller table, the
/// same skeletons would be computed over and over.
const LEAST_BYTES: usize = 2 << 10;
/// Nodes between two looks at the clock.
const POLL_INTERVAL: u64 = 256;
/// The number of lanes in the widest and in the narrowest vectors that the search uses.
const MOST_LANES: usize = 4;
const FEWEST_LANES: usize = 2;

/// The costs of the skeletons that have been met.
pub(crate) struct Skeletons {
    table: SeqlockTable<KEY_BITS>,
    /// The largest number of edges in a skeleton that this table accepts.
    pub most_edge_bytes: u8,
}

/// The skeleton keys of a batch of children, whose table entries are being prefetched.
#[derive(Clone, Copy)]
pub(crate) struct SkeletonProbes<V: Simd> {
    keys: JoinedRows<V, SMALL_JOINTS>,
    bucket_indices: [BucketIndex; MOST_LANES],
    pub adjustment: PoolAdjustment<V>,
}

impl Skeletons {
    pub fn new(bytes: usize) -> Self {
        let doublings = (bytes / LEAST_BYTES).max(1).ilog2();
        let most_edge_bytes = doublings.min(MOST_EDGE_BYTES as u32) as u8;
        Self { table: SeqlockTable::new(bytes), most_edge_bytes }
    }

    /// Starts loading the entries for the bitmask `lanes` of a `batch`, whose parent has this `pool`.
    #[inline(always)]
    pub fn prefetch<V: Simd>(&self, batch: &ChildBatch<V, SMALL_JOINTS>, pool: Pool, lanes: u64) -> SkeletonProbes<V> {
        let keys = batch.encodings.skeletons;
        let mut bucket_indices = [BucketIndex::default(); MOST_LANES];
        for (lane, bucket_index) in bucket_indices[..Lanes::<V, SMALL_JOINTS>::COUNT].iter_mut().enumerate() {
            // The other lanes prefetch a fixed entry that is already in the cache, which is faster than a
            // branch.
            let is_wanted = lanes >> lane & 1 == 1;
            *bucket_index = self.table.prefetch(select_unpredictable(is_wanted, keys.bytes(lane), 0));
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
        if entry.payload == 0 {
            return self.compute_costs(simd, worker, &graph(), key);
        }

        let low_half = (entry.key >> KEY_BITS) as u64;
        let high_half = u64::from(entry.payload);
        Ok(Costs(high_half << u32::BITS | low_half))
    }

    /// Stores the low half of the costs above the key, and the high half as the payload.
    #[inline(always)]
    fn store(&self, key: u128, costs: Costs) {
        let low_half = costs.0 as u32;
        let high_half = (costs.0 >> u32::BITS) as u32;
        debug_assert!(key >> KEY_BITS == 0, "the skeleton has too many edges");
        // The high half has the cases with a long chain, which never cost 0 for both players.
        debug_assert!(high_half != 0, "a payload of 0 would mean an unused entry");
        self.table.store(u128::from(low_half) << KEY_BITS | key, |_| high_half);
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

                // An edge that returns to its own joint is always long.
                for end in set_bits(late.self_edges) {
                    let (added, costs) = self.after_self_edge(simd, worker, graph, Cut::Edge(end as u16))?;
                    let costs = V::u64s::splat(simd, costs.0).bitcast();
                    accumulator.add_cuts(Vector::<V>::splat(simd, LONG as u8), &added, costs);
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
        let lanes = Lanes::<V, SMALL_JOINTS>::COUNT;
        debug_assert!(cuts.len() <= MOST_EDGE_BYTES);

        // Every child's entry starts to load before the first one is read.
        let mut batches = [None; MOST_EDGE_BYTES / FEWEST_LANES];
        for (first, probes) in (0..cuts.len()).step_by(lanes).zip(&mut batches) {
            let batch = ChildBatch::new(simd, graph, cuts, first);
            *probes = Some(self.prefetch(&batch, Pool::default(), cuts.all() >> first));
        }

        let mut accumulator = CostAccumulator::new(simd);
        for (first, probes) in (0..cuts.len()).step_by(lanes).zip(batches.iter().flatten()) {
            let mut costs_by_lane = [0; MOST_LANES];
            for (lane, index) in (first..cuts.len()).take(lanes).enumerate() {
                let costs = self.costs(
                    simd,
                    worker,
                    probes,
                    lane,
                    #[inline(always)]
                    || graph.after(cuts.cut(index)),
                )?;
                costs_by_lane[lane] = costs.0;
            }

            let lengths = Lanes::<V, SMALL_JOINTS>::spread(simd, cuts.lengths(first));
            let costs = V::u64s::from_slice(simd, &costs_by_lane[..lanes]).bitcast();
            accumulator.add_cuts(lengths, &probes.adjustment, costs);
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
                let without_pool = Graph { pool: Pool::default(), ..graph.clone() };
                let child = without_pool.after(cut);

                // A batch without cuts has the graph itself in every lane, and only the first lane is probed.
                let no_cuts = CutList::new(&child, 0);
                let batch = ChildBatch::new(simd, &child, &no_cuts, 0);
                let probes = self.prefetch(&batch, child.pool, 0b1);
                let costs = self.costs(simd, worker, &probes, 0, || child)?;
                Ok((probes.adjustment, costs))
            },
        )
    }
}
