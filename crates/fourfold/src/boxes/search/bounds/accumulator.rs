//! Computes a skeleton's costs of control from those of its children, by minimax. Read `control` first.
//!
//! Each player has a cost in each case of the pool. Take a move that gives away `length` coins. It leads to a
//! child, where the parent's opponent is the mover, and the parent's mover is the opponent.
//!
//! ```text
//! the move opens    it costs the mover         it costs the opponent
//! something short   length + child.opponent    child.mover
//! something long    (control is lost)          min(child.mover, 2 + child.opponent)
//! ```
//!
//! The minimum is the opponent's choice between taking every coin and double-dealing. It is the mover who picks
//! the move, so the mover's cost is the least in its column, and the opponent's cost is the greatest in its column.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::control::{CASES, COST_BITS, COST_MASK, Costs, HAS_LONG, HAS_SHORTS, PoolAdjustment, UNBOUNDED};
use crate::boxes::search::graph::pool::{Component, LONG};
use crate::boxes::search::vectors::lanes::{BLOCK, Vector, only, pattern};

/// The coins that double-dealing leaves of a long chain.
const DOUBLE_DEAL: u8 = Component::LongChain.double_dealing_cost() as u8;
/// A case stands for at most a chain of 1, a chain of 2 and a long chain.
const MOST_COMPONENTS: usize = 3;

/// A block of bytes holds two sets of cases. So the low bits of a byte's index are its case, and this bit says which
/// set it is in.
const SECOND_HALF: u8 = CASES as u8;
/// The index of each byte in its block.
const INDICES: [u8; 64] = pattern!(index => index % BLOCK);
/// The length of the shortest chain of 1 or 2 in each byte's case, or 0 if there is none. That length is also the
/// chain's bit in the case.
const SHORTEST_CHAINS: [u8; 64] = pattern!(case => if case & 1 != 0 { 1 } else { case & 2 });

/// The costs over the moves that have been added so far. Each lane takes one move at a time, and has a byte for
/// each case.
#[derive(Clone, Copy)]
pub(crate) struct CostAccumulator<V: Simd> {
    /// The least cost to the mover, over the moves that open nothing long.
    mover: Vector<V>,
    /// The greatest cost to the opponent, over all moves.
    opponent: Vector<V>,
}

impl<V: Simd> CostAccumulator<V> {
    #[inline(always)]
    pub fn new(simd: V) -> Self {
        Self { mover: Vector::<V>::splat(simd, UNBOUNDED), opponent: Vector::<V>::splat(simd, 0) }
    }

    /// Adds one move in each lane. `lengths` are those of the edges that are cut, `added` describes what each cut
    /// adds to an empty pool, and `child_costs` are the `Costs` of the skeletons that remain.
    #[inline(always)]
    pub fn add_cuts(&mut self, lengths: Vector<V>, added: &PoolAdjustment<V>, child_costs: Vector<V>) {
        let simd = lengths.token();
        // Each byte works on the case that its index gives. The index also keeps the shuffle below in its lane.
        let parent_cases = Vector::<V>::from_slice(simd, &INDICES[..Vector::<V>::LEN]);

        // The child's pool is the parent's plus what the cut adds. Equal short chains cancel out, but long ones do not.
        let child_cases = (parent_cases ^ added.cases) | (added.cases & HAS_LONG);
        let child_costs = child_costs.swizzle_dyn_within_blocks(child_cases);

        // A case cannot count a component twice, so the player in control pays for each repeat here. Two equal short
        // chains cost the length of one, and a second long chain costs a double-deal.
        let repeated = parent_cases & added.cases;
        let for_short_pairs = repeated & HAS_SHORTS;
        let for_second_long = only::<V>(repeated.simd_ge(HAS_LONG), Vector::<V>::splat(simd, DOUBLE_DEAL));
        let extra = added.extra + for_short_pairs + for_second_long;
        let child_mover = (child_costs & COST_MASK) + extra;
        let child_opponent = (child_costs >> COST_BITS) + extra;

        // This is the table at the top of the file.
        let is_long = lengths.simd_ge(LONG as u8);
        let better_reply = child_mover.min(child_opponent + DOUBLE_DEAL);
        self.mover = is_long.select(self.mover, self.mover.min(lengths + child_opponent));
        self.opponent = self.opponent.max(is_long.select(better_reply, child_mover));
    }

    /// Finishes the costs, once every cut of an edge has been added.
    #[inline(always)]
    pub fn costs(self, has_edges: bool) -> Costs {
        let simd = self.mover.token();
        let mut by_edges = self.combine_lanes();
        if !has_edges {
            // In the case of an empty pool the game is over, so the mover has nothing to pay.
            let is_over = first_block(simd, &INDICES).simd_eq(0);
            by_edges = is_over.select(u8x16::splat(simd, 0), by_edges);
        }

        // Each round makes the costs right for the cases with one more component.
        let mut costs = by_edges;
        for _ in 0..MOST_COMPONENTS {
            costs = with_pool_moves(by_edges, costs);
        }

        let costs = costs.min(UNBOUNDED);
        let halves = costs.as_slice().as_chunks::<CASES>().0;
        Costs::new(halves[0], halves[1])
    }

    /// Returns one block. Its first half has the mover's cost in each case, and its second half the opponent's.
    #[inline(always)]
    fn combine_lanes(&self) -> u8x16<V> {
        let simd = self.mover.token();
        let mut mover = u8x16::splat(simd, UNBOUNDED);
        let mut opponent = u8x16::splat(simd, 0);
        for first in (0..Vector::<V>::LEN).step_by(BLOCK) {
            mover = mover.min(u8x16::from_slice(simd, &self.mover.as_slice()[first..][..BLOCK]));
            opponent = opponent.max(u8x16::from_slice(simd, &self.opponent.as_slice()[first..][..BLOCK]));
        }

        // Two lanes are left, one in each half of the block.
        let indices = first_block(simd, &INDICES);
        let other_lane = indices ^ SECOND_HALF;
        let mover = mover.min(mover.swizzle_dyn_within_blocks(other_lane));
        let opponent = opponent.max(opponent.swizzle_dyn_within_blocks(other_lane));
        indices.simd_lt(SECOND_HALF).select(mover, opponent)
    }
}

/// The costs when the mover may open a component of the pool, as well as cut an edge.
///
/// Such a move leads to another case of the same skeleton, so the child's costs are looked up in `known`. All three
/// blocks are laid out as `combine_lanes` says, so `^ SECOND_HALF` finds the other player's cost.
#[inline(always)]
fn with_pool_moves<V: Simd>(by_edges: u8x16<V>, known: u8x16<V>) -> u8x16<V> {
    let simd = known.token();
    let cases = first_block(simd, &INDICES);
    let is_mover = cases.simd_lt(SECOND_HALF);

    // The mover may open the shortest chain of 1 or 2.
    let shortest = first_block(simd, &SHORTEST_CHAINS);
    let without_short = cases ^ shortest;
    let after_short = known.swizzle_dyn_within_blocks(without_short ^ SECOND_HALF);
    let with_short = is_mover.select(by_edges.min(shortest + after_short), by_edges.max(after_short));
    let costs = shortest.simd_gt(0).select(with_short, by_edges);

    // The mover may open the long chain. That gives up control, so it changes only the opponent's cost.
    let without_long = cases & !HAS_LONG;
    let taking_all = known.swizzle_dyn_within_blocks(without_long ^ SECOND_HALF);
    let double_dealing = known.swizzle_dyn_within_blocks(without_long) + DOUBLE_DEAL;
    let has_long = (cases & HAS_LONG).simd_gt(0);
    (has_long & !is_mover).select(costs.max(taking_all.min(double_dealing)), costs)
}

#[inline(always)]
fn first_block<V: Simd>(simd: V, pattern: &[u8; 64]) -> u8x16<V> {
    u8x16::from_slice(simd, &pattern[..BLOCK])
}
