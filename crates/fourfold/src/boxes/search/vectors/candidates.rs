//! Finds the edges of a packed graph that are worth cutting, for all its ends at once.
//!
//! Suppose that a joint has two edges to the ground, and that cutting either would leave the other as part of
//! a long edge. Then cutting the shorter is never worse, so the longer is *dominated*. `docs/boxes-method.md`
//! has the proof.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Vector, only, pattern};
use crate::boxes::search::graph::Storage;
use crate::boxes::search::graph::packed::{MOST_COINS, Packed, Rows};
use crate::boxes::search::graph::pool::LONG;

/// Bitmasks of the candidate edges, indexed by each edge's lower end.
#[derive(Clone, Copy, Default)]
pub(crate) struct CandidateEdges {
    /// The edges that `Lanes::cut` can handle.
    pub plain: u64,
    /// The edges that return to their own joint. They are cut one at a time.
    pub self_edges: u64,
}

impl<const JOINTS: usize> Packed<JOINTS> {
    /// Loads one vector of ends, starting at the end `first`.
    #[inline(always)]
    fn ends_from<V: Simd>(simd: V, rows: &Rows<JOINTS>, first: usize) -> Vector<V> {
        Vector::<V>::from_slice(simd, &rows.as_flattened()[first..][..Vector::<V>::LEN])
    }

    /// The edges of the early `Stage`, which are all worth cutting.
    #[inline(always)]
    pub fn early_edges<V: Simd>(&self, simd: V) -> u64 {
        let mut edges = 0;
        for first in (0..4 * JOINTS).step_by(Vector::<V>::LEN) {
            let (spans, mates) = (Self::ends_from(simd, &self.spans, first), Self::ends_from(simd, &self.mates, first));
            let ends = numbers(simd, first);
            let is_early = mates.simd_gt(ends) & mates.simd_lt(Self::GROUND as u8) & spans.simd_le(LONG as u8);
            edges |= is_early.to_bitmask() << first;
        }
        edges
    }

    /// The edges of the late `Stage` that are not dominated, and whose length is at most `longest`.
    #[inline(always)]
    pub fn late_edges<V: Simd>(&self, simd: V, longest: i32) -> CandidateEdges {
        // This repeats each row across a vector, so that byte i belongs to the same joint as end i does.
        let Lanes { spans, mates, .. } = Lanes::new(simd, self, 0);
        // The length of an edge to the ground, and 255 for any other end.
        let mut grounded = spans;
        for (lengths, mates) in grounded.iter_mut().zip(mates) {
            *lengths = only::<V>(mates.simd_eq(0), *lengths) - 1;
        }
        let shortest = grounded[0].min(grounded[1]).min(grounded[2].min(grounded[3]));
        let has_three = spans[0].min(spans[1]).min(spans[2].min(spans[3])).simd_eq(0);
        let all = spans[0] + spans[1] + spans[2] + spans[3];
        let mut edges = CandidateEdges::default();
        for first in (0..4 * JOINTS).step_by(Vector::<V>::LEN) {
            let (spans, mates) = (Self::ends_from(simd, &self.spans, first), Self::ends_from(simd, &self.mates, first));
            let (ends, lengths) = (numbers(simd, first), spans - 1);
            // What remains is long if the shortest edge is long already, or if the joint's other two edges
            // merge into a long one.
            let leaves_long = shortest.simd_ge(LONG as u8) | has_three & (all - spans).simd_gt(LONG as u8);
            let mut dominated = leaves_long & lengths.simd_gt(shortest);
            // Of two equal edges to the ground, keep only the first.
            for (row, earlier) in grounded[..3].iter().enumerate() {
                dominated |= earlier.simd_eq(lengths) & ends.simd_ge((JOINTS * (row + 1)) as u8);
            }
            let to_ground = mates.simd_eq(Self::GROUND as u8);
            let is_late = to_ground & !dominated | !to_ground & spans.simd_gt(LONG as u8);
            let is_candidate = is_late & mates.simd_gt(ends) & lengths.simd_le(longest.min(MOST_COINS) as u8);
            let is_self_edge = ((mates ^ ends) & (Self::GROUND | (JOINTS - 1)) as u8).simd_eq(0);
            edges.plain |= (is_candidate & !is_self_edge).to_bitmask() << first;
            edges.self_edges |= (is_candidate & is_self_edge).to_bitmask() << first;
        }
        edges
    }
}

/// The numbers of the ends in a vector that starts at `first`.
#[inline(always)]
fn numbers<V: Simd>(simd: V, first: usize) -> Vector<V> {
    Vector::<V>::from_slice(simd, &pattern!(end => end)[first..][..Vector::<V>::LEN])
}
