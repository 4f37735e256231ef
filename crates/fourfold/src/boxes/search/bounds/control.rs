//! What it costs to keep control.
//!
//! A player *keeps control* by never opening anything long. They then get every coin that a long
//! edge has beyond three, and all but two of each long chain in the pool, or four of a loop. So the coins
//! that they must let go depend only on the graph's *skeleton*, in which all long edges are alike and
//! there is no pool, and on the pool's *case*. That bounds the scores of many graphs at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::boxes::search::graph::pool::{Component, LONG, Pool};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::vectors::cut_list::NO_CUT;
use crate::boxes::search::vectors::lanes::{Vector, only, pattern};
use crate::search::Bounds;

/// The cost for a player who cannot keep control, or only at this cost or more.
const UNBOUNDED: u8 = 15;
/// A case has the two bits of `Pool::shorts`, and this one if the pool has anything long.
const HAS_LONG: u8 = 4;
/// As many as a small graph's lane has bytes.
const CASES: usize = 8;

/// What the costs of their skeletons leave out about the graphs of a batch, throughout each lane.
#[derive(Clone, Copy)]
pub(crate) struct PoolAdjustment<V: Simd> {
    cases: Vector<V>,
    /// The coins that a player in control lets go over and above the skeleton's cost.
    beyond: Vector<V>,
}

impl<V: Simd> PoolAdjustment<V> {
    /// For the children of a graph with this `pool`.
    #[inline(always)]
    pub fn new(pool: Pool, batch: &ChildBatch<V, CASES>) -> Self {
        let (cuts, new_components) = (batch.codes, &batch.new_components);
        let all = |number: i32| Vector::<V>::splat(cuts.token(), number as u8);
        let opened = only::<V>(cuts.simd_eq(Component::Short as u8), all(pool.shortest(Component::Short)));
        let (mut shorts, mut paired) = (all(pool.shorts()) ^ opened, all(0));
        // What can be handed back of a component is twice its code. Where two long ones merge, each
        // player gets half of what cancels, so they cost as they would apart.
        let mut double_dealing_cost = all(pool.double_dealing_cost()) - only::<V>(cuts.simd_lt(NO_CUT), cuts + cuts);
        for (chains, loops) in new_components.chains.into_iter().zip(new_components.loops) {
            let is_long = chains.simd_ge(LONG as u8);
            let short = only::<V>(!is_long, chains);
            (shorts, paired) = (shorts ^ short, paired + (shorts & short));
            double_dealing_cost += only::<V>(is_long, all(Component::Chain.double_dealing_cost()));
            double_dealing_cost += only::<V>(!loops.simd_eq(0), all(Component::Loop.double_dealing_cost()));
        }
        // The case allows for one long chain.
        let allowed = double_dealing_cost.min(Component::Chain.double_dealing_cost() as u8);
        Self {
            cases: shorts | only::<V>(!allowed.simd_eq(0), all(HAS_LONG.into())),
            beyond: double_dealing_cost - allowed + paired,
        }
    }

    /// What the mover nets in the graph of `lane`, if it has `coins` with those that cancelled.
    #[inline(always)]
    pub fn bounds(&self, lane: usize, costs: Costs, coins: i32) -> Bounds {
        let (case, beyond) = (self.cases.as_slice()[CASES * lane], self.beyond.as_slice()[CASES * lane]);
        let byte = costs.0.wrapping_shr(8 * u32::from(case)) as u8;
        let net = |cost: u8| match cost {
            UNBOUNDED => Bounds::ANY.lower(),
            _ => coins - 2 * (i32::from(cost) + i32::from(beyond)),
        };
        Bounds::new(net(byte & 15), -net(byte >> 4))
    }
}

/// The most coins that keeping control costs on one skeleton. Each case has a byte, with the cost for the
/// mover in its low half, and for the other player in its high half.
#[derive(Clone, Copy)]
pub(crate) struct Costs(pub u64);

/// Works out the costs of a skeleton from those of its children. A lane has a byte for each case.
#[derive(Clone, Copy)]
pub(crate) struct CostAccumulator<V: Simd> {
    /// The mover picks the cheapest of the moves that open nothing long.
    cheapest: Vector<V>,
    /// The other player must allow for any move.
    costliest: Vector<V>,
}

const INDICES: [u8; 64] = pattern!(index => index);
/// The length of the shortest chain of 1 or 2 in each case.
const SHORTEST: [u8; 64] = pattern!(index => [0, 1, 2, 1][index % 4]);

#[inline(always)]
fn load<V: Simd>(simd: V, pattern: &[u8; 64]) -> u8x16<V> {
    u8x16::from_slice(simd, &pattern[..16])
}

impl<V: Simd> CostAccumulator<V> {
    #[inline(always)]
    pub fn new(simd: V) -> Self {
        Self { cheapest: Vector::<V>::splat(simd, UNBOUNDED), costliest: Vector::<V>::splat(simd, 0) }
    }

    /// Allows for the cuts of edges with these `lengths`, which free the pools of `adjustment` and leave
    /// skeletons with `costs`.
    #[inline(always)]
    pub fn add_cuts(&mut self, lengths: Vector<V>, adjustment: &PoolAdjustment<V>, costs: Vector<V>) {
        let cases = Vector::<V>::from_slice(costs.token(), &pattern!(index => index % 16)[..Vector::<V>::LEN]);
        // Equal short chains cancel, and of two long ones, a case allows for only one.
        let both = cases & adjustment.cases;
        let beyond = adjustment.beyond + both - (both >> 1 & 2);
        let costs = costs.swizzle_dyn_within_blocks(cases ^ adjustment.cases | adjustment.cases & HAS_LONG);
        let (moving_on, waiting) = ((costs & 15) + beyond, (costs >> 4) + beyond);
        let is_long = lengths.simd_ge(LONG as u8);
        let double_dealt = moving_on.min(waiting + Component::Chain.double_dealing_cost() as u8);
        self.cheapest = is_long.select(self.cheapest, self.cheapest.min(waiting + lengths));
        self.costliest = self.costliest.max(is_long.select(double_dealt, moving_on));
    }

    /// Over all lanes, the mover's cost in each case, and then the other player's.
    #[inline(always)]
    fn by_edges(&self) -> u8x16<V> {
        let simd = self.cheapest.token();
        let (mut cheapest, mut costliest) = (u8x16::splat(simd, UNBOUNDED), u8x16::splat(simd, 0));
        for first in (0..Vector::<V>::LEN).step_by(16) {
            cheapest = cheapest.min(u8x16::from_slice(simd, &self.cheapest.as_slice()[first..][..16]));
            costliest = costliest.max(u8x16::from_slice(simd, &self.costliest.as_slice()[first..][..16]));
        }
        let (cases, other_lane) = (load(simd, &INDICES), load(simd, &INDICES) ^ CASES as u8);
        cases.simd_lt(CASES as u8).select(
            cheapest.min(cheapest.swizzle_dyn_within_blocks(other_lane)),
            costliest.max(costliest.swizzle_dyn_within_blocks(other_lane)),
        )
    }

    /// Allows for the moves in the pool too, which lead from one case to another.
    #[inline(always)]
    pub fn costs(self, has_edges: bool) -> Costs {
        let simd = self.cheapest.token();
        let (cases, shortest) = (load(simd, &INDICES), load(simd, &SHORTEST));
        let (is_mover, has_short, has_long) =
            (cases.simd_lt(CASES as u8), shortest.simd_gt(0), (cases & HAS_LONG).simd_gt(0));
        let mut by_edges = self.by_edges();
        if !has_edges {
            by_edges = by_edges.min(cases.min(1) << 4); // With an empty pool too, the game is over.
        }
        let mut costs = by_edges;
        // A pool lasts three moves at most, and each round gets the cases right that last one more.
        for _ in 0..3 {
            let taken = costs.swizzle_dyn_within_blocks(cases ^ shortest ^ CASES as u8);
            let with_short = is_mover.select(by_edges.min(taken + shortest), by_edges.max(taken));
            let with_short = has_short.select(with_short, by_edges);
            let taken = costs.swizzle_dyn_within_blocks(cases & !HAS_LONG ^ CASES as u8);
            let double_dealt =
                costs.swizzle_dyn_within_blocks(cases & !HAS_LONG) + Component::Chain.double_dealing_cost() as u8;
            costs = (has_long & !is_mover).select(with_short.max(taken.min(double_dealt)), with_short);
        }
        let costs = costs.min(UNBOUNDED);
        let half = |side: usize| u64::from_le_bytes(costs.as_slice().as_chunks().0[side]);
        Costs(half(0) | half(1) << 4)
    }
}
