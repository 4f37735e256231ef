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

/// A case is a set of bits. These two are `Pool::shorts`, which has 1 for a chain of 1 and 2 for a chain of 2.
pub(super) const HAS_SHORTS: u8 = 0b011;
/// This bit of a case is set if the pool has a long chain or a loop.
pub(super) const HAS_LONG: u8 = 0b100;
/// The number of cases. A small graph's lane has as many bytes, so it can hold one byte for each case.
pub(super) const CASES: usize = 8;

/// The bits that one cost takes in `Costs`.
pub(super) const COST_BITS: u32 = 4;
pub(super) const COST_MASK: u8 = (1 << COST_BITS) - 1;
/// This cost means that the player cannot keep control, or that doing so costs at least this much.
pub(super) const UNBOUNDED: u8 = COST_MASK;

/// The costs of control on one skeleton. Each case has a byte. Its low four bits are the mover's cost, and
/// its high four bits are the opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Costs(pub u64);

impl Costs {
    /// Packs each player's cost in each case.
    #[inline(always)]
    pub(super) fn new(mover: [u8; CASES], opponent: [u8; CASES]) -> Self {
        Self(u64::from_le_bytes(mover) | u64::from_le_bytes(opponent) << COST_BITS)
    }

    #[inline(always)]
    fn of_mover(self, case: u8) -> u8 {
        self.byte(case) & COST_MASK
    }

    #[inline(always)]
    fn of_opponent(self, case: u8) -> u8 {
        self.byte(case) >> COST_BITS
    }

    #[inline(always)]
    fn byte(self, case: u8) -> u8 {
        debug_assert!(usize::from(case) < CASES);
        self.0.wrapping_shr(u8::BITS * u32::from(case)) as u8
    }
}

/// Each child's correction to its skeleton's cost, for the chains and loops outside the skeleton. The values
/// are broadcast in each lane.
///
/// For example, a child whose pool has a long chain and a loop has the case `HAS_LONG`. Double-dealing in them costs
/// 2 and 4 coins. The skeleton's cost for that case includes the chain's 2, so `extra` is 4.
#[derive(Clone, Copy)]
pub(crate) struct PoolAdjustment<V: Simd> {
    /// The case of the child's pool.
    pub(super) cases: Vector<V>,
    /// The coins that the player in control gives up in addition to the skeleton's cost for this case.
    pub(super) extra: Vector<V>,
}

impl<V: Simd> PoolAdjustment<V> {
    /// The adjustments for a `batch` of children, whose parent has this `pool`.
    #[inline(always)]
    pub fn new(pool: Pool, batch: &ChildBatch<V, CASES>) -> Self {
        let codes = batch.codes;
        let splat = |number: i32| Vector::<V>::splat(codes.token(), number as u8);
        let chain_cost = splat(Component::LongChain.double_dealing_cost());
        let loop_cost = splat(Component::Loop.double_dealing_cost());

        // A move in the pool removes a component. Its code is the kind of component, which is half of what it costs
        // to double-deal there.
        let opened_short = only::<V>(codes.simd_eq(Component::Short as u8), splat(pool.shortest(Component::Short)));
        let is_pool_move = codes.simd_lt(NO_CUT);
        let opened_cost = only::<V>(is_pool_move, codes + codes);
        let mut shorts = splat(pool.shorts()) ^ opened_short;
        let mut double_dealing_cost = splat(pool.double_dealing_cost()) - opened_cost;

        // The cut of an edge can add components. We count long ones as if they had not merged, and `bounds` keeps the
        // cancelled coins to match. When two short chains cancel out, the player in control gives up one of them.
        let mut paired = splat(0);
        for (chains, loops) in batch.new_components.chains.into_iter().zip(batch.new_components.loops) {
            let is_long = chains.simd_ge(LONG as u8);
            let short = only::<V>(!is_long, chains);
            paired += shorts & short;
            shorts ^= short;
            double_dealing_cost += only::<V>(is_long, chain_cost);
            double_dealing_cost += only::<V>(!loops.simd_eq(0), loop_cost);
        }

        // The cost for a case with `HAS_LONG` already includes one long chain.
        let included = double_dealing_cost.min(chain_cost);
        let has_long = only::<V>(!included.simd_eq(0), splat(HAS_LONG.into()));
        Self { cases: shorts | has_long, extra: double_dealing_cost - included + paired }
    }

    /// Bounds on the value of the child in `lane`. Its `coins` include those that cancelled out in the move.
    #[inline(always)]
    pub fn bounds(&self, lane: usize, costs: Costs, coins: i32) -> Bounds {
        let case = self.cases.as_slice()[CASES * lane];
        let extra = self.extra.as_slice()[CASES * lane];
        let net_in_control = |cost: u8| match cost {
            UNBOUNDED => Bounds::ANY.lower(),
            _ => coins - 2 * (i32::from(cost) + i32::from(extra)),
        };

        let lower = net_in_control(costs.of_mover(case));
        let upper = -net_in_control(costs.of_opponent(case));
        debug_assert!(lower <= upper, "the costs of control contradict each other");
        Bounds::new(lower, upper)
    }
}
