//! The method of `key`, for all the graphs of a batch at once.
//!
//! Each edge is written at one of its joints, which *owns* it, as a byte for its span and its far
//! joint. Joints that own more edges are numbered first, so that the bytes of a row have no gaps and
//! the rows can be joined end to end.
//!
//! The numbering sees all long edges as alike, so that it also serves for the key of the *skeleton*.
//!
//! Every operation gives the same bytes on every processor, in lanes of either width.

use fearless_simd::prelude::*;

use super::encodings::{Encodings, FEW_JOINTS, JoinedRows, ROW_START};
use crate::boxes::search::graph::pool::LONG;
use crate::boxes::search::vectors::lanes::{Lanes, Vector, only, pattern};

const LONGEST_SPAN: u8 = 14;
/// The span of every long edge in a skeleton.
const LONG_SPAN: u8 = LONG as u8 + 1;
/// Arbitrary bytes, to scramble each half of a byte by.
const LOW_NOISE: [u8; 64] = pattern!(half => 0xBF58_476D_1CE4_E5B8_9E37_79B9_7F4A_7C15_u128.to_le_bytes()[half % 16]);
const HIGH_NOISE: [u8; 64] = pattern!(half => 0xE703_7ED1_A0B4_28DB_A076_1D64_78BD_642F_u128.to_le_bytes()[half % 16]);
/// A joint's priority, by the edges that it owns, is a base plus some bits of its colour.
const PRIORITY_BASES: [u8; 64] = pattern!(owned => [1, 33, 97, 161, 225][owned % 16 % 5]);
const PRIORITY_BITS: [u8; 64] = pattern!(owned => [31, 63, 63, 63, 15][owned % 16 % 5]);
/// An edge's byte is one of these, by its span, plus the number from 1 of its far joint.
const NARROW_CODES: [u8; 64] = pattern!(span => (span + 15) % 16 * (FEW_JOINTS as usize + 1) + 1);
const WIDE_CODES: [u8; 64] = pattern!(span => (span + 15) % 16 * 17 + 1);

/// By the edges that a joint owns, a 1 in the low or the high half of a byte for each of two rows that it is in.
const IN_FIRST_ROWS: [u8; 64] = pattern!(owned => [0, 0x01, 0x11, 0x11, 0x11][owned % 16 % 5]);
const IN_LAST_ROWS: [u8; 64] = pattern!(owned => [0, 0, 0, 0x01, 0x11][owned % 16 % 5]);
/// For each bit of a joint's index, the joints that differ in it.
const PARTNERS: [[u8; 64]; 4] = [
    pattern!(index => (index % 16) ^ 1),
    pattern!(index => (index % 16) ^ 2),
    pattern!(index => (index % 16) ^ 4),
    pattern!(index => (index % 16) ^ 8),
];

/// What the encodings of a graph and of its skeleton share.
struct Numbering<V: Simd> {
    /// The number from 1 of each end's far joint, and 0 for the ground.
    far: [Vector<V>; 4],
    /// The joint with each number.
    inverse: Vector<V>,
    /// Throughout each lane, the edges in the first row, the first two, the first three, and all.
    row_ends: [Vector<V>; 4],
    few: V::mask8s,
}

impl<V: Simd, const JOINTS: usize> Lanes<V, JOINTS> {
    #[inline(always)]
    fn look_up(&self, table: &[u8; 64], indices: Vector<V>) -> Vector<V> {
        self.load(table).swizzle_dyn_within_blocks(indices)
    }

    /// For the ends of a row, the `values` of their far joints, and 0 for the ground.
    #[inline(always)]
    fn far(&self, values: Vector<V>, row: usize) -> Vector<V> {
        only::<V>(!self.mates[row].simd_eq(0), self.at(values, self.mates[row]))
    }

    /// By a joint's own edges and its neighbours'. With more than a `few` joints, also by theirs.
    #[inline(always)]
    fn colours(&self, few: V::mask8s) -> Vector<V> {
        let mut edges = self.spans;
        for (edge, mates) in edges.iter_mut().zip(self.mates) {
            let to_ground = only::<V>(mates.simd_eq(0), Vector::<V>::splat(self.simd, 8));
            *edge = self.look_up(&LOW_NOISE, edge.min(LONG_SPAN) + to_ground);
        }
        let colours = self.refined(edges[0] + edges[1] + edges[2] + edges[3], edges);
        few.select(colours, self.refined(colours, edges)).min(254)
    }

    #[inline(always)]
    fn refined(&self, mut colours: Vector<V>, edges: [Vector<V>; 4]) -> Vector<V> {
        let scrambled = self.look_up(&LOW_NOISE, colours & 15) ^ self.look_up(&HIGH_NOISE, colours >> 4);
        for (row, edge) in edges.into_iter().enumerate() {
            colours += self.far(scrambled, row) ^ edge;
        }
        colours
    }

    /// The spans, at the joint of greater colour alone, or on a tie at the later one.
    #[inline(always)]
    fn owned_spans(&self, colours: Vector<V>) -> [Vector<V>; 4] {
        let mut owned = self.spans;
        for (row, spans) in owned.iter_mut().enumerate() {
            let is_later = (self.mates[row] & (JOINTS as u8 - 1)).simd_gt(self.indices());
            let rival = self.far(colours, row) + only::<V>(is_later, Vector::<V>::splat(self.simd, 1));
            *spans = only::<V>(rival.simd_le(colours), *spans);
        }
        owned
    }

    /// Each joint's number, from 0 by falling priority and then by index; and the inverse.
    #[inline(always)]
    fn numbering(&self, priorities: Vector<V>) -> (Vector<V>, Vector<V>) {
        let (joints, next, one) =
            (self.indices(), (self.indices() + 1) & (JOINTS as u8 - 1), Vector::<V>::splat(self.simd, 1));
        // The rivals go round the lane. Those that come round its end have lower indices, and win ties.
        let come_round = only::<V>(next.simd_eq(0), one);
        let (mut rivals, mut numbers) = (priorities ^ 0x80, Vector::<V>::splat(self.simd, 0));
        let own: V::i8s = rivals.bitcast(); // x86 compares only signed bytes in one step.
        for _ in 1..JOINTS {
            rivals = self.at(rivals, next) + come_round;
            numbers += only::<V>(own.simd_lt(rivals.bitcast::<V::i8s>()), one);
        }
        let (mut others, mut inverse) = (joints, only::<V>(numbers.simd_eq(joints), joints));
        for _ in 1..JOINTS {
            others = self.at(others, next);
            inverse |= only::<V>(self.at(numbers, others).simd_eq(joints), others);
        }
        (numbers, inverse)
    }

    /// The sum of each lane, throughout it.
    #[inline(always)]
    fn sums(&self, mut values: Vector<V>) -> Vector<V> {
        for partners in &PARTNERS[..JOINTS.ilog2() as usize] {
            values += values.swizzle_dyn_within_blocks(self.load(partners));
        }
        values
    }

    /// For the `row_ends` of a numbering, given how many edges each joint has `owned`.
    #[inline(always)]
    fn row_ends(&self, owned: Vector<V>) -> [Vector<V>; 4] {
        let (first, last) =
            (self.sums(self.look_up(&IN_FIRST_ROWS, owned)), self.sums(self.look_up(&IN_LAST_ROWS, owned)));
        let two = (first & 15) + (first >> 4);
        [first & 15, two, two + (last & 15), two + (last & 15) + (last >> 4)]
    }

    /// A byte for each of the `owned` spans, with each joint's in falling order, and the joints in theirs.
    #[inline(always)]
    fn rows(&self, owned: [Vector<V>; 4], numbering: &Numbering<V>) -> [Vector<V>; 4] {
        let (mut rows, by_span) = (owned, numbering.few.select(self.load(&NARROW_CODES), self.load(&WIDE_CODES)));
        for (edges, far) in rows.iter_mut().zip(numbering.far) {
            *edges = only::<V>(!edges.simd_eq(0), by_span.swizzle_dyn_within_blocks(*edges & 15) + far);
        }
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (rows[a], rows[b]) = (rows[a].max(rows[b]), rows[a].min(rows[b]));
        }
        let starts = only::<V>(numbering.few & self.indices().simd_eq(0), Vector::<V>::splat(self.simd, ROW_START));
        for edges in &mut rows {
            *edges = self.at(*edges, numbering.inverse);
            *edges |= only::<V>(!edges.simd_eq(0), starts);
        }
        rows
    }

    /// Each row is turned round its lane to where it starts, and what comes round goes to the second vector.
    #[inline(always)]
    fn joined(&self, rows: [Vector<V>; 4], numbering: &Numbering<V>) -> JoinedRows<V, JOINTS> {
        let (mut first, mut second) = (rows[0], Vector::<V>::splat(self.simd, 0));
        for (&row, start) in rows[1..].iter().zip(numbering.row_ends) {
            let turned = self.at(row, self.indices() - start);
            let come_round = only::<V>(self.indices().bitcast::<V::i8s>().simd_lt(start.bitcast::<V::i8s>()), turned);
            (first, second) = (first | turned ^ come_round, second | come_round);
        }
        JoinedRows([first, second])
    }

    #[inline(always)]
    pub fn encodings(&self) -> Encodings<V, JOINTS> {
        let few = self.joints.simd_le(if JOINTS == 8 { u8::MAX } else { FEW_JOINTS });
        let colours = self.colours(few);
        let spans = self.owned_spans(colours);
        let (owned, longest) =
            (Self::count(spans), self.spans[0].max(self.spans[1]).max(self.spans[2].max(self.spans[3])));
        let priorities = self.look_up(&PRIORITY_BASES, owned) + (self.look_up(&PRIORITY_BITS, owned) & colours);
        let (numbers, inverse) = self.numbering(only::<V>(!longest.simd_eq(0), priorities));
        let (mut far, mut capped) = (spans, spans);
        for row in 0..4 {
            (far[row], capped[row]) = (self.far(numbers + 1, row), spans[row].min(LONG_SPAN));
        }
        let numbering = Numbering { far, inverse, row_ends: self.row_ends(owned), few };
        let rows = self.rows(spans, &numbering);
        Encodings {
            rows,
            joined: self.joined(rows, &numbering),
            skeletons: self.joined(self.rows(capped, &numbering), &numbering),
            joints: self.joints,
            edges: numbering.row_ends[3],
            overlong: longest.simd_gt(LONGEST_SPAN).to_bitmask(),
        }
    }
}
