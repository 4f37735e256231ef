//! Bounds on a graph's value from what it costs to keep control.
//!
//! A player *keeps control* by never opening a long chain or a loop. The opponent then gets only short
//! sacrifices and the coins that are left by double-dealing. The *cost* of control is the most that these can
//! add up to. A player who keeps control nets at least `coins - 2 * cost`, so the two players' costs bound
//! the value from both sides.
//!
//! The cost does not depend on how long a long edge is. It depends on three things:
//!
//! - The graph's *skeleton*, which is the graph without its pool, and with all long edges alike.
//! - The pool's *case*, which says whether it has a chain of 1, a chain of 2, and anything long. There are
//!   eight cases.
//! - A `PoolAdjustment` for any further long chains and loops.
//!
//! Many graphs share a skeleton, so one table entry bounds them all. `docs/boxes-method.md` has the proofs.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::boxes::search::graph::pool::{Component, LONG, Pool};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::vectors::cut_list::NO_CUT;
use crate::boxes::search::vectors::lanes::{Vector, only, pattern};
use crate::search::Bounds;

/// This cost means that the player cannot keep control, or that doing so costs at least this much.
const UNBOUNDED: u8 = 15;
/// A case is the two bits of `Pool::shorts`, plus this bit if the pool has a long chain or a loop.
const HAS_LONG: u8 = 4;
/// A small graph's lane has eight bytes, so it can hold one byte for each case.
const CASES: usize = 8;

/// Each child's correction to its skeleton's cost, for the chains and loops outside the skeleton. The values
/// are broadcast in each lane.
#[derive(Clone, Copy)]
pub(crate) struct PoolAdjustment<V: Simd> {
    cases: Vector<V>,
    /// The coins that the player in control gives up in addition to the skeleton's cost for this case.
    extra: Vector<V>,
}

impl<V: Simd> PoolAdjustment<V> {
    /// The adjustments for a `batch` of children, whose parent has this `pool`.
    #[inline(always)]
    pub fn new(pool: Pool, batch: &ChildBatch<V, CASES>) -> Self {
        let (cuts, new_components) = (batch.codes, &batch.new_components);
        let all = |number: i32| Vector::<V>::splat(cuts.token(), number as u8);
        let opened = only::<V>(cuts.simd_eq(Component::Short as u8), all(pool.shortest(Component::Short)));
        let (mut shorts, mut paired) = (all(pool.shorts()) ^ opened, all(0));
        // Opening a pool component removes its double-dealing cost, which is twice its cut code. We count
        // long components as if they had not merged, and `bounds` keeps the cancelled coins to match.
        let mut double_dealing_cost = all(pool.double_dealing_cost()) - only::<V>(cuts.simd_lt(NO_CUT), cuts + cuts);
        for (chains, loops) in new_components.chains.into_iter().zip(new_components.loops) {
            let is_long = chains.simd_ge(LONG as u8);
            let short = only::<V>(!is_long, chains);
            (shorts, paired) = (shorts ^ short, paired + (shorts & short));
            double_dealing_cost += only::<V>(is_long, all(Component::LongChain.double_dealing_cost()));
            double_dealing_cost += only::<V>(!loops.simd_eq(0), all(Component::Loop.double_dealing_cost()));
        }
        // The cost for a case already includes one long chain.
        let allowed = double_dealing_cost.min(Component::LongChain.double_dealing_cost() as u8);
        Self {
            cases: shorts | only::<V>(!allowed.simd_eq(0), all(HAS_LONG.into())),
            extra: double_dealing_cost - allowed + paired,
        }
    }

    /// Bounds on the value of the child in `lane`. Its `coins` include those that cancelled out in the move.
    #[inline(always)]
    pub fn bounds(&self, lane: usize, costs: Costs, coins: i32) -> Bounds {
        let (case, extra) = (self.cases.as_slice()[CASES * lane], self.extra.as_slice()[CASES * lane]);
        let byte = costs.0.wrapping_shr(8 * u32::from(case)) as u8;
        let net = |cost: u8| match cost {
            UNBOUNDED => Bounds::ANY.lower(),
            _ => coins - 2 * (i32::from(cost) + i32::from(extra)),
        };
        Bounds::new(net(byte & 15), -net(byte >> 4))
    }
}

/// The costs of control on one skeleton. Each case has a byte. Its low four bits are the mover's cost, and
/// its high four bits are the opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Costs(pub u64);

/// Computes a skeleton's costs from those of its children, by minimax. Each lane holds one move, with a byte
/// for each case.
#[derive(Clone, Copy)]
pub(crate) struct CostAccumulator<V: Simd> {
    /// The mover's cost is the minimum over the moves that open nothing long.
    cheapest: Vector<V>,
    /// The opponent's cost is the maximum over all moves.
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

    /// Adds one move in each lane. `lengths` are those of the edges that are cut, `adjustment` describes what
    /// each cut adds to an empty pool, and `costs` are those of the skeletons that remain.
    #[inline(always)]
    pub fn add_cuts(&mut self, lengths: Vector<V>, adjustment: &PoolAdjustment<V>, costs: Vector<V>) {
        let cases = Vector::<V>::from_slice(costs.token(), &pattern!(index => index % 16)[..Vector::<V>::LEN]);
        // Combine each case with what the cut adds. Equal short chains cancel out, and the opponent of the
        // player in control gets one of them. A second long chain costs 2 more. So the bits 1, 2 and 4 of
        // `both` cost 1, 2 and 2.
        let both = cases & adjustment.cases;
        let extra = adjustment.extra + both - (both >> 1 & 2);
        // Here bit 3 of an index selects the lane, and the low three bits select the case.
        let costs = costs.swizzle_dyn_within_blocks(cases ^ adjustment.cases | adjustment.cases & HAS_LONG);
        // These are the child's costs for its mover and for the player who is waiting.
        let (movers_cost, waiters_cost) = ((costs & 15) + extra, (costs >> 4) + extra);
        let is_long = lengths.simd_ge(LONG as u8);
        let double_dealt = movers_cost.min(waiters_cost + Component::LongChain.double_dealing_cost() as u8);
        self.cheapest = is_long.select(self.cheapest, self.cheapest.min(waiters_cost + lengths));
        self.costliest = self.costliest.max(is_long.select(double_dealt, movers_cost));
    }

    /// Combines the lanes. The result has the mover's cost in each case, followed by the opponent's.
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

    /// Finishes the costs by adding the moves in the pool, each of which leads from one case to another.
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
        // Bytes 0 to 7 are the mover's costs and bytes 8 to 15 the opponent's, so `^ CASES` swaps the
        // players. For a case whose shortest chain has length s, where `rest` is the case without the
        // component that is opened:
        //
        // ```text
        // mover[case]    = min(by edges, s + opponent[rest])
        // opponent[case] = max(by edges, mover[rest], and for a long chain min(mover[rest], 2 + opponent[rest]))
        // ```
        //
        // A case has at most three components, and each round makes the costs right for cases with one more.
        for _ in 0..3 {
            let taken = costs.swizzle_dyn_within_blocks(cases ^ shortest ^ CASES as u8);
            let with_short = is_mover.select(by_edges.min(taken + shortest), by_edges.max(taken));
            let with_short = has_short.select(with_short, by_edges);
            let taken = costs.swizzle_dyn_within_blocks(cases & !HAS_LONG ^ CASES as u8);
            let double_dealt =
                costs.swizzle_dyn_within_blocks(cases & !HAS_LONG) + Component::LongChain.double_dealing_cost() as u8;
            costs = (has_long & !is_mover).select(with_short.max(taken.min(double_dealt)), with_short);
        }
        let costs = costs.min(UNBOUNDED);
        let half = |side: usize| u64::from_le_bytes(costs.as_slice().as_chunks().0[side]);
        Costs(half(0) | half(1) << 4)
    }
}
