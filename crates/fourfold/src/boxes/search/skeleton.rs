//! The table of skeletons, and the search that fills it.

use fearless_simd::Simd;

use super::batch::{AT_JOINT, Batch};
use super::control::{Costs, Reckoning, Stake};
use super::encodings::skeleton_of;
use super::graph::{Cut, Gift, Graph};
use super::packed::{Small, ends_in};
use crate::search::slots::{Place, Slots};
use crate::search::worker::{Stopped, Worker};

/// A key has a byte for each edge, or two for a loop, and the rest of its entry holds the costs.
pub(super) const MOST_EDGES: usize = 12;
const KEY_BITS: u32 = 8 * MOST_EDGES as u32;
/// Every move is tried, so each edge more needs twice the table, or the same skeletons are worked out
/// again and again. This is the table for none.
const LEAST_BYTES: usize = 2 << 10;
const POLL_INTERVAL: u64 = 256;

/// The costs of the skeletons that have been met.
pub(super) struct Skeletons {
    slots: Slots<KEY_BITS>,
    /// The most that a skeleton here may have.
    pub most_edges: u8,
}

/// A graph by its skeleton, whose entry is on its way from the table.
#[derive(Clone, Copy)]
pub(super) struct Skeleton {
    key: u128,
    place: Place,
    pub stake: Stake,
}

impl Skeletons {
    pub fn new(bytes: usize) -> Self {
        let most_edges = (bytes / LEAST_BYTES).max(1).ilog2().min(MOST_EDGES as u32) as u8;
        Self { slots: Slots::new(bytes), most_edges }
    }

    #[inline(always)]
    pub fn locate(&self, key: u128, stake: Stake) -> Skeleton {
        Skeleton { key, place: self.slots.prefetch(key), stake }
    }

    /// From the table, or else by trying every move.
    #[inline(always)]
    pub fn costs<V: Simd>(&self, simd: V, worker: &mut Worker<'_>, skeleton: &Skeleton) -> Result<Costs, Stopped> {
        let entry = self.slots.get(skeleton.key, skeleton.place);
        match entry.payload {
            0 => self.work_out(simd, worker, skeleton.key),
            high => Ok(Costs(u64::from(high) << 32 | (entry.key >> KEY_BITS) as u64)),
        }
    }

    /// The high half is never 0, since the players cannot both get all of a long chain.
    #[inline(always)]
    fn put(&self, key: u128, Costs(costs): Costs) {
        self.slots.put(u128::from(costs) << KEY_BITS | key, |_| (costs >> 32) as u32);
    }

    #[inline(never)]
    fn work_out<V: Simd>(&self, simd: V, worker: &mut Worker<'_>, key: u128) -> Result<Costs, Stopped> {
        simd.vectorize(
            #[inline(always)]
            || {
                worker.count_node(POLL_INTERVAL)?;
                let none = (Gift::default(), Skeleton { key, place: Place::default(), stake: Stake::default() });
                let mut children = [none; MOST_EDGES];
                let count = self.list_children(simd, &skeleton_of(key), &mut children);
                let mut reckoning = Reckoning::new(simd);
                for (gift, child) in &children[..count] {
                    reckoning.add_cut(*gift, child.stake, self.costs(simd, worker, child)?);
                }
                let costs = reckoning.costs(count > 0);
                self.put(key, costs);
                Ok(costs)
            },
        )
    }

    /// Writes what each cut of `graph` gives and leaves, and returns their number.
    #[inline(always)]
    fn list_children<V: Simd>(&self, simd: V, graph: &Graph<Small>, children: &mut [(Gift, Skeleton)]) -> usize {
        // Room to read a word from any cut on.
        let (mut cuts, mut count) = ([0; MOST_EDGES + 8], 0);
        let [early, late] = graph.storage.hopeful_edges(simd, graph.coins);
        for end in ends_in(early | late) {
            (cuts[count], count) = (AT_JOINT | end as u8, count + 1);
        }
        for first in (0..count).step_by(Batch::<V, 8>::LANES) {
            let cuts: [u8; 8] = *cuts[first..].first_chunk().expect("there is room");
            let mut batch = Batch::new(simd, &graph.storage, graph.joints);
            let freed = batch.cut(u64::from_le_bytes(cuts));
            let encodings = batch.encodings();
            for (lane, child) in children[first..count].iter_mut().enumerate().take(Batch::<V, 8>::LANES) {
                let end = cuts[lane] - AT_JOINT;
                let (cut, mut pool) = (Cut::Edge(end.into()), graph.pool);
                *child = if graph.storage.is_loop(end.into()) {
                    self.after_loop(simd, graph, cut)
                } else {
                    let cancelled = freed.add_to(&mut pool, lane);
                    (
                        Gift::new(cut, graph.length(cut)),
                        self.locate(encodings.skeleton(lane), Stake::new(pool, cancelled)),
                    )
                };
            }
        }
        count
    }

    /// A batch cannot cut a loop.
    #[cold]
    fn after_loop<V: Simd>(&self, simd: V, graph: &Graph<Small>, cut: Cut) -> (Gift, Skeleton) {
        let mut rest = graph.clone();
        let gift = rest.cut(cut);
        (gift, self.locate(rest.skeleton(simd), Stake::new(rest.pool, graph.coins - gift.coins - rest.coins)))
    }
}

impl Graph<Small> {
    /// The key of its skeleton, if it has up to 16 edges.
    pub fn skeleton<V: Simd>(&self, simd: V) -> u128 {
        simd.vectorize(
            #[inline(always)]
            || Batch::new(simd, &self.storage, self.joints).encodings().skeleton(0),
        )
    }
}
