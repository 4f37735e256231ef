//! What it costs to keep control.
//!
//! A player *keeps control* by never opening anything long. They then get every coin that a long
//! edge has beyond three, and all but two of each long chain in the pool, or four of a loop. So the coins
//! that they must let go depend only on the graph's *skeleton*, in which all long edges are alike and
//! there is no pool, and on the pool's *case*. That bounds the scores of many graphs at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::batch::pattern;
use super::graph::Gift;
use super::pool::{Component, Pool};
use crate::search::Bounds;

/// The cost for a player who cannot keep control, or only at this cost or more.
const UNBOUNDED: u8 = 15;
/// A case has the two bits of `Pool::shorts`, and this one if the pool has anything long.
const HAS_LONG: u8 = 4;
const CASES: usize = 8;

/// What the costs of a skeleton leave out about a graph.
#[derive(Clone, Copy, Default)]
pub(super) struct Stake {
    case: u8,
    /// The coins that a player in control lets go over and above the skeleton's cost.
    beyond: u8,
}

impl Stake {
    /// Each player gets half of the coins that have `cancelled`.
    #[inline(always)]
    pub fn new(pool: Pool, cancelled: i32) -> Self {
        // The case allows for one long chain.
        let (returnable, allowed) = (pool.returnable(), Component::Chain.returnable());
        Self {
            case: pool.shorts() as u8 | (HAS_LONG * u8::from(returnable > 0)),
            beyond: ((returnable - allowed).max(0) + cancelled / 2) as u8,
        }
    }
}

/// The most coins that keeping control costs on one skeleton. Each case has a byte, with the cost for the
/// mover in its low half, and for the other player in its high half.
#[derive(Clone, Copy)]
pub(super) struct Costs(pub u64);

impl Costs {
    /// What the mover nets in a graph of this skeleton, if it has `coins` with those that cancelled.
    #[inline(always)]
    pub fn bounds(self, stake: Stake, coins: i32) -> Bounds {
        let byte = self.0.to_le_bytes()[usize::from(stake.case) % CASES];
        let net = |cost: u8| match cost {
            UNBOUNDED => Bounds::ANY.lower(),
            _ => coins - 2 * (i32::from(cost) + i32::from(stake.beyond)),
        };
        Bounds::new(net(byte & 15), -net(byte >> 4))
    }
}

/// Works out the costs of a skeleton from those of its children. A vector has the mover's cost in
/// each case, and then the other player's.
#[derive(Clone, Copy)]
pub(super) struct Reckoning<V: Simd> {
    /// The mover picks the cheapest of the moves that open nothing long.
    cheapest: u8x16<V>,
    /// The other player must allow for any move.
    dearest: u8x16<V>,
}

const INDICES: [u8; 64] = pattern!(index => index);
const OTHER_SIDE: [u8; 64] = pattern!(index => (index % 16) ^ CASES);
/// The length of the shortest chain of 1 or 2 in each case.
const SHORTEST: [u8; 64] = pattern!(index => [0, 1, 2, 1][index % 4]);

#[inline(always)]
fn load<V: Simd>(simd: V, pattern: &[u8; 64]) -> u8x16<V> {
    u8x16::from_slice(simd, &pattern[..16])
}

impl<V: Simd> Reckoning<V> {
    #[inline(always)]
    pub fn new(simd: V) -> Self {
        Self { cheapest: u8x16::splat(simd, UNBOUNDED), dearest: u8x16::splat(simd, 0) }
    }

    /// Allows for the cut of an edge, which frees the pool of `stake` and leaves a skeleton with `costs`.
    #[inline(always)]
    pub fn add_cut(&mut self, gift: Gift, stake: Stake, costs: Costs) {
        let simd = self.cheapest.token();
        let halves = [costs.0, costs.0 >> 4].map(u64::to_le_bytes);
        let (costs, cases) = (u8x16::from_slice(simd, halves.as_flattened()) & 15, load(simd, &INDICES));
        let (shorts, long) = (stake.case & !HAS_LONG, stake.case & HAS_LONG);
        // Equal short chains cancel, and of two long ones, a case allows for only one.
        let both = cases & stake.case;
        let costs = costs.swizzle_dyn_within_blocks(cases ^ shorts | long) + both - (both >> 1 & 2);
        let costs = costs + stake.beyond;
        let (given, returned) = match gift.returnable {
            0 => (gift.coins as u8, UNBOUNDED),
            returnable => (UNBOUNDED, returnable as u8),
        };
        let taken = costs.swizzle_dyn_within_blocks(load(simd, &OTHER_SIDE));
        self.cheapest = self.cheapest.min(taken + given);
        self.dearest = self.dearest.max(taken.min(costs + returned));
    }

    /// Allows for the moves in the pool too, which lead from one case to another.
    #[inline(always)]
    pub fn costs(self, has_edges: bool) -> Costs {
        let simd = self.cheapest.token();
        let (cases, shortest) = (load(simd, &INDICES), load(simd, &SHORTEST));
        let (is_mover, has_short, has_long) =
            (cases.simd_lt(CASES as u8), shortest.simd_gt(0), (cases & HAS_LONG).simd_gt(0));
        let mut by_edges = is_mover.select(self.cheapest, self.dearest);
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
            let handed_back = costs.swizzle_dyn_within_blocks(cases & !HAS_LONG) + Component::Chain.returnable() as u8;
            costs = (has_long & !is_mover).select(with_short.max(taken.min(handed_back)), with_short);
        }
        let costs = costs.min(UNBOUNDED);
        let half = |side: usize| u64::from_le_bytes(costs.as_slice().as_chunks().0[side]);
        Costs(half(0) | half(1) << 4)
    }
}
