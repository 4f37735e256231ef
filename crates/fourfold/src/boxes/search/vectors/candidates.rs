//! Which edges of a packed graph are worth cutting, for all its joints at once.
//!
//! Of two edges from one joint to the ground, the shorter is never the worse to cut, if either cut
//! leaves the other as part of a long edge. `docs/boxes-method.md` has the proof.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Vector, only, pattern};
use crate::boxes::search::graph::Storage;
use crate::boxes::search::graph::packed::{MOST_COINS, Packed, Rows};
use crate::boxes::search::graph::pool::LONG;

/// A bit for the lower end of each edge of a kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct CandidateEdges {
    /// Those that a batch can cut.
    pub plain: u64,
    /// Those that come back to their joint.
    pub loops: u64,
}

impl<const JOINTS: usize> Packed<JOINTS> {
    /// As many ends as a vector holds, from `first` on.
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

    /// The edges of the late `Stage` that are worth cutting, up to a length.
    #[inline(always)]
    pub fn late_edges<V: Simd>(&self, simd: V, longest: i32) -> CandidateEdges {
        // Each lane has all the joints, as each row of ends does.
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
            let leaves_long = shortest.simd_ge(LONG as u8) | has_three & (all - spans).simd_gt(LONG as u8);
            let mut dominated = leaves_long & lengths.simd_gt(shortest);
            for (row, earlier) in grounded[..3].iter().enumerate() {
                dominated |= earlier.simd_eq(lengths) & ends.simd_ge((JOINTS * (row + 1)) as u8);
            }
            let to_ground = mates.simd_eq(Self::GROUND as u8);
            let is_late = to_ground & !dominated | !to_ground & spans.simd_gt(LONG as u8);
            let is_candidate = is_late & mates.simd_gt(ends) & lengths.simd_le(longest.min(MOST_COINS) as u8);
            let is_loop = ((mates ^ ends) & (Self::GROUND | (JOINTS - 1)) as u8).simd_eq(0);
            edges.plain |= (is_candidate & !is_loop).to_bitmask() << first;
            edges.loops |= (is_candidate & is_loop).to_bitmask() << first;
        }
        edges
    }
}

/// The numbers of the ends in a vector that starts at `first`.
#[inline(always)]
fn numbers<V: Simd>(simd: V, first: usize) -> Vector<V> {
    Vector::<V>::from_slice(simd, &pattern!(end => end)[first..][..Vector::<V>::LEN])
}
