//! The labelling method of `scalar`, for the graphs in all lanes at once. `encodings`, at the end of this
//! file, runs these steps:
//!
//! 1. `colours` gives each joint a hash of its surroundings.
//! 2. `owned_spans` assigns each edge to one of its two joints, its *owner*, so that the edge is written only
//!    once.
//! 3. `numbering` sorts the joints, with those that own more edges first.
//! 4. `rows` writes each edge as one byte, made of its span and its far joint's number.
//! 5. `joined` concatenates the rows. Thanks to the order of the joints, no row has a gap.
//!
//! ```text
//! joint    0 1 2 3
//! row 0    a c e .        joint 0 owns the edges a and b, joint 1 owns c and d, and joint 2 owns e
//! row 1    b d . .        joined:  a c e b d
//! ```
//!
//! The numbering treats all long edges as alike, so that it also gives the key of the graph's skeleton (see
//! `bounds/control.rs`). Every step gives the same bytes on every processor, and in lanes of either width.

use fearless_simd::prelude::*;

use super::encodings::{Encodings, FEW_JOINTS, JoinedRows, ROW_START};
use crate::boxes::search::graph::pool::LONG;
use crate::boxes::search::vectors::lanes::{Lanes, Vector, only, pattern};

/// A longer span does not fit in an edge's byte. Such a graph gets its key from `scalar`.
const LONGEST_SPAN: u8 = 14;
/// The span of every long edge in a skeleton.
const LONG_SPAN: u8 = LONG as u8 + 1;
/// Random look-up tables for hashing the low and the high four bits of a byte.
const LOW_NOISE: [u8; 64] = pattern!(half => 0xBF58_476D_1CE4_E5B8_9E37_79B9_7F4A_7C15_u128.to_le_bytes()[half % 16]);
const HIGH_NOISE: [u8; 64] = pattern!(half => 0xE703_7ED1_A0B4_28DB_A076_1D64_78BD_642F_u128.to_le_bytes()[half % 16]);
/// A joint's sort key is a base, chosen by how many edges it owns, plus some bits of its colour. The ranges
/// do not overlap, and the commoner counts get more bits. A table repeats every 16 bytes, as a shuffle
/// requires.
const PRIORITY_BASES: [u8; 64] = pattern!(owned => [1, 33, 97, 161, 225][owned % 16 % 5]);
const PRIORITY_BITS: [u8; 64] = pattern!(owned => [31, 63, 63, 63, 15][owned % 16 % 5]);
/// An edge's byte is `length * (joints + 1) + 1`, plus the number of its far joint. `joints` is `FEW_JOINTS`
/// for the narrow codes and 16 for the wide ones. `(span + 15) % 16` is the length.
const NARROW_CODES: [u8; 64] = pattern!(span => (span + 15) % 16 * (FEW_JOINTS as usize + 1) + 1);
const WIDE_CODES: [u8; 64] = pattern!(span => (span + 15) % 16 * 17 + 1);

/// A joint that owns n edges has a byte in each of the first n rows. Indexed by n, these tables give a count
/// of 1 for each such row, with two rows sharing one byte.
const IN_FIRST_ROWS: [u8; 64] = pattern!(owned => [0, 0x01, 0x11, 0x11, 0x11][owned % 16 % 5]);
const IN_LAST_ROWS: [u8; 64] = pattern!(owned => [0, 0, 0, 0x01, 0x11][owned % 16 % 5]);
/// The shuffles for a sum across a lane. Each swaps the joints whose indices differ in one bit.
const PARTNERS: [[u8; 64]; 4] = [
    pattern!(index => (index % 16) ^ 1),
    pattern!(index => (index % 16) ^ 2),
    pattern!(index => (index % 16) ^ 4),
    pattern!(index => (index % 16) ^ 8),
];

/// What the encodings of a graph and of its skeleton share.
struct Numbering<V: Simd> {
    /// The number of each end's far joint, counted from 1, or 0 for the ground.
    far: [Vector<V>; 4],
    /// The joint with each number.
    inverse: Vector<V>,
    /// The running total of edges after each row, broadcast in each lane.
    row_ends: [Vector<V>; 4],
    /// The lanes whose graphs have at most `FEW_JOINTS`.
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

    /// Colours each joint by its own edges and its neighbours' edges. In the lanes outside `few`, a second
    /// round looks one edge further.
    #[inline(always)]
    fn colours(&self, few: V::mask8s) -> Vector<V> {
        let mut edges = self.spans;
        for (edge, mates) in edges.iter_mut().zip(self.mates) {
            let to_ground = only::<V>(mates.simd_eq(0), Vector::<V>::splat(self.simd, 8));
            *edge = self.look_up(&LOW_NOISE, edge.min(LONG_SPAN) + to_ground);
        }
        let colours = self.refined(edges[0] + edges[1] + edges[2] + edges[3], edges);
        // The limit of 254 leaves room for the tie-break in `owned_spans`, which adds 1.
        few.select(colours, self.refined(colours, edges)).min(254)
    }

    /// One round of colour refinement.
    #[inline(always)]
    fn refined(&self, mut colours: Vector<V>, edges: [Vector<V>; 4]) -> Vector<V> {
        let scrambled = self.look_up(&LOW_NOISE, colours & 15) ^ self.look_up(&HIGH_NOISE, colours >> 4);
        for (row, edge) in edges.into_iter().enumerate() {
            colours += self.far(scrambled, row) ^ edge;
        }
        colours
    }

    /// The spans with each edge kept only at its owner. That is the joint with the greater colour, or the
    /// higher index if the colours are equal.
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

    /// Numbers the joints from 0 in order of falling priority, with ties broken by index. Returns that
    /// permutation and its inverse.
    #[inline(always)]
    fn numbering(&self, priorities: Vector<V>) -> (Vector<V>, Vector<V>) {
        let (joints, next, one) =
            (self.indices(), (self.indices() + 1) & (JOINTS as u8 - 1), Vector::<V>::splat(self.simd, 1));
        // A joint's number is the count of joints that beat it, so we rotate the lane past each joint. A
        // priority that wraps round the end belongs to a lower index, and gains 1 so that it wins a tie.
        let wrapped = only::<V>(next.simd_eq(0), one);
        let (mut rivals, mut numbers) = (priorities ^ 0x80, Vector::<V>::splat(self.simd, 0));
        let own: V::i8s = rivals.bitcast(); // x86 compares only signed bytes in one step.
        for _ in 1..JOINTS {
            rivals = self.at(rivals, next) + wrapped;
            numbers += only::<V>(own.simd_lt(rivals.bitcast::<V::i8s>()), one);
        }
        let (mut others, mut inverse) = (joints, only::<V>(numbers.simd_eq(joints), joints));
        for _ in 1..JOINTS {
            others = self.at(others, next);
            inverse |= only::<V>(self.at(numbers, others).simd_eq(joints), others);
        }
        (numbers, inverse)
    }

    /// The sum of each lane's bytes, broadcast in that lane.
    #[inline(always)]
    fn sums(&self, mut values: Vector<V>) -> Vector<V> {
        for partners in &PARTNERS[..JOINTS.ilog2() as usize] {
            values += values.swizzle_dyn_within_blocks(self.load(partners));
        }
        values
    }

    /// Computes `Numbering::row_ends` from the number of edges that each joint owns.
    #[inline(always)]
    fn row_ends(&self, owned: Vector<V>) -> [Vector<V>; 4] {
        let (first, last) =
            (self.sums(self.look_up(&IN_FIRST_ROWS, owned)), self.sums(self.look_up(&IN_LAST_ROWS, owned)));
        let two = (first & 15) + (first >> 4);
        [first & 15, two, two + (last & 15), two + (last & 15) + (last >> 4)]
    }

    /// Encodes each owned edge as a byte. A sorting network puts each joint's bytes in falling order, and a
    /// shuffle puts the joints in the order of their numbers.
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

    /// Concatenates the rows by rotating each to where the previous one ended. The bytes that wrap round the
    /// lane go into a second vector.
    #[inline(always)]
    fn joined(&self, rows: [Vector<V>; 4], numbering: &Numbering<V>) -> JoinedRows<V, JOINTS> {
        let (mut first, mut second) = (rows[0], Vector::<V>::splat(self.simd, 0));
        for (&row, start) in rows[1..].iter().zip(numbering.row_ends) {
            let rotated = self.at(row, self.indices() - start);
            let wrapped = only::<V>(self.indices().bitcast::<V::i8s>().simd_lt(start.bitcast::<V::i8s>()), rotated);
            (first, second) = (first | rotated ^ wrapped, second | wrapped);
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
