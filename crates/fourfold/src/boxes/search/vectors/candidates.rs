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
            let ends = numbers(simd, first);
            let spans = Self::ends_from(simd, &self.spans, first);
            let mates = Self::ends_from(simd, &self.mates, first);

            let is_lower_end = mates.simd_gt(ends);
            let is_early = is_lower_end & mates.simd_lt(Self::GROUND as u8) & spans.simd_le(LONG as u8);
            edges |= is_early.to_bitmask() << first;
        }
        edges
    }

    /// The edges of the late `Stage` that are not dominated, and whose length is at most `longest`.
    #[inline(always)]
    pub fn late_edges<V: Simd>(&self, simd: V, longest: i32) -> CandidateEdges {
        let joints = JointSummary::new(simd, self);
        let mut edges = CandidateEdges::default();
        for first in (0..4 * JOINTS).step_by(Vector::<V>::LEN) {
            let ends = numbers(simd, first);
            let spans = Self::ends_from(simd, &self.spans, first);
            let mates = Self::ends_from(simd, &self.mates, first);
            // An unused end wraps round to the length 255, which is never short enough.
            let lengths = spans - 1;

            let to_ground = mates.simd_eq(Self::GROUND as u8);
            let is_long = spans.simd_gt(LONG as u8);
            let is_late = (to_ground & !joints.is_dominated(ends, spans)) | (!to_ground & is_long);
            let is_lower_end = mates.simd_gt(ends);
            let is_candidate = is_late & is_lower_end & lengths.simd_le(longest.min(MOST_COINS) as u8);

            let joint_bits = (Self::GROUND | (JOINTS - 1)) as u8;
            let is_self_edge = ((mates ^ ends) & joint_bits).simd_eq(0);
            edges.plain |= (is_candidate & !is_self_edge).to_bitmask() << first;
            edges.self_edges |= (is_candidate & is_self_edge).to_bitmask() << first;
        }
        edges
    }
}

/// What domination depends on at each joint. The joints are repeated across each vector, so that byte i belongs to
/// the same joint as end i does.
struct JointSummary<V: Simd, const JOINTS: usize> {
    /// For each row, the length of an edge to the ground, and 255 for any other end.
    ground_lengths: [Vector<V>; 4],
    /// The least of those.
    shortest: Vector<V>,
    has_three_edges: V::mask8s,
    total_span: Vector<V>,
}

impl<V: Simd, const JOINTS: usize> JointSummary<V, JOINTS> {
    #[inline(always)]
    fn new(simd: V, storage: &Packed<JOINTS>) -> Self {
        let Lanes { spans, mates, .. } = Lanes::new(simd, storage, 0);
        let mut ground_lengths = spans;
        for (row, lengths) in ground_lengths.iter_mut().enumerate() {
            *lengths = only::<V>(mates[row].simd_eq(0), spans[row]) - 1;
        }
        Self {
            ground_lengths,
            shortest: least::<V>(ground_lengths),
            has_three_edges: least::<V>(spans).simd_eq(0),
            total_span: spans[0] + spans[1] + spans[2] + spans[3],
        }
    }

    /// Which of the `ends`, which have these `spans`, are dominated. The answer holds only for edges to the ground.
    #[inline(always)]
    fn is_dominated(&self, ends: Vector<V>, spans: Vector<V>) -> V::mask8s {
        let lengths = spans - 1;

        // What remains is long if the shortest edge is long already, or if the joint's other two edges merge into a
        // long one.
        let others_merge_long = self.has_three_edges & (self.total_span - spans).simd_gt(LONG as u8);
        let leaves_long = self.shortest.simd_ge(LONG as u8) | others_merge_long;
        let mut is_dominated = leaves_long & lengths.simd_gt(self.shortest);

        // Of two equal edges to the ground, keep only the first.
        for (row, earlier_lengths) in self.ground_lengths[..3].iter().enumerate() {
            let is_in_later_row = ends.simd_ge((JOINTS * (row + 1)) as u8);
            is_dominated |= is_in_later_row & earlier_lengths.simd_eq(lengths);
        }
        is_dominated
    }
}

/// The least of each joint's four bytes.
#[inline(always)]
fn least<V: Simd>([a, b, c, d]: [Vector<V>; 4]) -> Vector<V> {
    a.min(b).min(c.min(d))
}

/// The numbers of the ends in a vector that starts at `first`.
#[inline(always)]
fn numbers<V: Simd>(simd: V, first: usize) -> Vector<V> {
    Vector::<V>::from_slice(simd, &pattern!(end => end)[first..][..Vector::<V>::LEN])
}
