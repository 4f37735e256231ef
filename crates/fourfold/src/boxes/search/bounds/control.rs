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

use crate::boxes::search::graph::pool::{Component, LONG, Pool};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::vectors::cut_list::NO_CUT;
use crate::boxes::search::vectors::lanes::{Vector, only};
use crate::search::Bounds;

/// This cost means that the player cannot keep control, or that doing so costs at least this much.
pub(super) const UNBOUNDED: u8 = 15;
/// A case is the two bits of `Pool::shorts`, plus this bit if the pool has a long chain or a loop.
pub(super) const HAS_LONG: u8 = 4;
/// A small graph's lane has eight bytes, so it can hold one byte for each case.
pub(super) const CASES: usize = 8;

/// Each child's correction to its skeleton's cost, for the chains and loops outside the skeleton. The values
/// are broadcast in each lane.
#[derive(Clone, Copy)]
pub(crate) struct PoolAdjustment<V: Simd> {
    pub(super) cases: Vector<V>,
    /// The coins that the player in control gives up in addition to the skeleton's cost for this case.
    pub(super) extra: Vector<V>,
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
