//! Computes a skeleton's costs of control from those of its children.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::control::{CASES, Costs, HAS_LONG, PoolAdjustment, UNBOUNDED};
use crate::boxes::search::graph::pool::{Component, LONG};
use crate::boxes::search::vectors::lanes::{Vector, pattern};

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
