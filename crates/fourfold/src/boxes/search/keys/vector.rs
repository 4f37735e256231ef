//! The labelling method of `scalar`, for the graphs in all lanes at once. `Lanes::encodings` runs these steps:
//!
//! 1. `colours` gives each joint a hash of its surroundings.
//! 2. `owned_spans` assigns each edge to one of its two joints, its *owner*, so that the edge is written only
//!    once. An edge's span is its number of strings.
//! 3. `numbering` sorts the joints, with those that own more edges first.
//! 4. `rows` writes each edge as one byte, made of its span and its far joint's number. Row `n` has each
//!    joint's `n`th edge.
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
use crate::boxes::search::graph::packed::MEDIUM_JOINTS;
use crate::boxes::search::graph::pool::LONG;
use crate::boxes::search::vectors::lanes::{BLOCK, Lanes, Vector, only, pattern};

/// A longer span does not fit in an edge's byte. Such a graph gets its key from `scalar`.
const LONGEST_SPAN: u8 = 14;
/// The span of every long edge in a skeleton.
const LONG_SPAN: u8 = LONG as u8 + 1;
/// The mask for the low four bits of a byte, which are all that a table can be indexed by.
const LOW_NIBBLE: u8 = 0x0F;

/// A table of up to 16 bytes for `Lanes::look_up`. It is repeated in every block, as a shuffle requires.
type Table = [u8; 64];

const fn table(entries: &[u8]) -> Table {
    let mut table = [0; 64];
    let mut index = 0;
    while index < table.len() {
        if index % BLOCK < entries.len() {
            table[index] = entries[index % BLOCK];
        }
        index += 1;
    }
    table
}

/// Random bytes for hashing the low and the high four bits of a byte.
const LOW_NOISE: Table = table(&0xBF58_476D_1CE4_E5B8_9E37_79B9_7F4A_7C15_u128.to_le_bytes());
const HIGH_NOISE: Table = table(&0xE703_7ED1_A0B4_28DB_A076_1D64_78BD_642F_u128.to_le_bytes());

/// Joints are sorted by a *priority* of one byte. Joints that own 0, 1, 2, 3 and 4 edges get consecutive ranges of
/// priorities, with these sizes, and a joint's colour picks its place in the range. The commoner counts get larger
/// ranges, so that fewer joints tie.
const PRIORITY_RANGES: [u8; 5] = [32, 64, 64, 64, 16];

/// The start of each range. The priority 0 is left for contracted joints, which must come last.
const LOWEST_PRIORITIES: Table = {
    let mut lowest = [0; PRIORITY_RANGES.len()];
    let mut next = 1;
    let mut owned = 0;
    while owned < lowest.len() {
        lowest[owned] = next;
        next += PRIORITY_RANGES[owned];
        owned += 1;
    }
    table(&lowest)
};

/// The bits of a colour that fit in each range.
const COLOUR_MASKS: Table = {
    let mut masks = [0; PRIORITY_RANGES.len()];
    let mut owned = 0;
    while owned < masks.len() {
        assert!(PRIORITY_RANGES[owned].is_power_of_two());
        masks[owned] = PRIORITY_RANGES[owned] - 1;
        owned += 1;
    }
    table(&masks)
};

/// An edge's byte is the code of its span plus the number of its far joint. A graph with few joints has narrow
/// codes, which leave the top bit free for `ROW_START`.
const NARROW_CODES: Table = span_codes(FEW_JOINTS);
const WIDE_CODES: Table = span_codes(MEDIUM_JOINTS as u8);

/// Spaces the codes so that every joint and the ground fit between two of them. They start at 1, because the byte 0
/// means no edge.
const fn span_codes(most_joints: u8) -> Table {
    let mut codes = [0; BLOCK];
    let mut span = 1;
    while span <= LONGEST_SPAN {
        codes[span as usize] = 1 + (span - 1) * (most_joints + 1);
        span += 1;
    }
    table(&codes)
}

/// A joint that owns n edges has a byte in each of the first n rows. Indexed by n, these tables give a count
/// of 1 for each such row. Two rows share a byte, and the low four bits count the first of them.
const IN_ROWS_0_AND_1: Table = table(&[0x00, 0x01, 0x11, 0x11, 0x11]);
const IN_ROWS_2_AND_3: Table = table(&[0x00, 0x00, 0x00, 0x01, 0x11]);

/// The shuffles for a sum across a lane. Each swaps the joints whose indices differ in one bit.
const PARTNERS: [[u8; 64]; 4] = [
    pattern!(index => (index % BLOCK) ^ 1),
    pattern!(index => (index % BLOCK) ^ 2),
    pattern!(index => (index % BLOCK) ^ 4),
    pattern!(index => (index % BLOCK) ^ 8),
];

/// The pairs to compare and swap, in order, to sort any four values.
const SORTING_NETWORK: [(usize, usize); 5] = [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)];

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
    /// Encodes the graph in each lane, and its skeleton.
    #[inline(always)]
    pub fn encodings(&self) -> Encodings<V, JOINTS> {
        // Every graph in a narrow lane has few joints. Saying so here lets the compiler drop the code for the others.
        let few = self.joints.simd_le(if JOINTS <= FEW_JOINTS as usize { u8::MAX } else { FEW_JOINTS });
        let longest = self.spans[0].max(self.spans[1]).max(self.spans[2].max(self.spans[3]));
        let is_joint = !longest.simd_eq(0);

        let colours = self.colours(few);
        let spans = self.owned_spans(colours);
        let numbering = self.numbering(spans, colours, is_joint, few);
        let rows = self.rows(spans, &numbering);
        let joined = self.joined(rows, &numbering);

        let mut skeleton_spans = spans;
        for spans in &mut skeleton_spans {
            *spans = spans.min(LONG_SPAN);
        }
        let skeleton_rows = self.rows(skeleton_spans, &numbering);

        Encodings {
            rows,
            joined,
            skeletons: self.joined(skeleton_rows, &numbering),
            joints: self.joints,
            edge_bytes: numbering.row_ends[3],
            overlong: longest.simd_gt(LONGEST_SPAN).to_bitmask(),
        }
    }

    /// Colours each joint by its own edges and its neighbours' edges. In the lanes outside `few`, a second
    /// round looks one edge further.
    #[inline(always)]
    fn colours(&self, few: V::mask8s) -> Vector<V> {
        /// An edge to the ground adds this to its span, and so hashes differently from any edge between joints.
        const TO_GROUND: u8 = 8;

        let mut edge_hashes = self.spans;
        for (row, hashes) in edge_hashes.iter_mut().enumerate() {
            let to_ground = only::<V>(self.mates[row].simd_eq(0), self.splat(TO_GROUND));
            *hashes = self.look_up(&LOW_NOISE, self.spans[row].min(LONG_SPAN) + to_ground);
        }

        let by_own_edges = edge_hashes[0] + edge_hashes[1] + edge_hashes[2] + edge_hashes[3];
        let after_one_round = self.refined(by_own_edges, edge_hashes);
        let after_two_rounds = self.refined(after_one_round, edge_hashes);
        // The limit leaves room for the tie-break in `owned_spans`, which adds 1.
        few.select(after_one_round, after_two_rounds).min(u8::MAX - 1)
    }

    /// One round of colour refinement.
    #[inline(always)]
    fn refined(&self, mut colours: Vector<V>, edge_hashes: [Vector<V>; 4]) -> Vector<V> {
        let scrambled = self.look_up(&LOW_NOISE, colours & LOW_NIBBLE) ^ self.look_up(&HIGH_NOISE, colours >> 4);
        for (row, hashes) in edge_hashes.into_iter().enumerate() {
            colours += self.far(scrambled, row) ^ hashes;
        }
        colours
    }

    /// The spans with each edge kept only at its owner. That is the joint with the greater colour, or the
    /// higher index if the colours are equal.
    #[inline(always)]
    fn owned_spans(&self, colours: Vector<V>) -> [Vector<V>; 4] {
        let mut owned = self.spans;
        for (row, spans) in owned.iter_mut().enumerate() {
            let far_joints = self.mates[row] & Self::JOINT_MASK;
            let tie_break = only::<V>(far_joints.simd_gt(self.indices()), self.splat(1));
            let rival_colours = self.far(colours, row) + tie_break;
            *spans = only::<V>(rival_colours.simd_le(colours), *spans);
        }
        owned
    }

    /// Numbers the joints by how many edges they own, and then by colour.
    #[inline(always)]
    fn numbering(
        &self,
        owned_spans: [Vector<V>; 4],
        colours: Vector<V>,
        is_joint: V::mask8s,
        few: V::mask8s,
    ) -> Numbering<V> {
        let owned = Self::count(owned_spans);
        let priorities = self.look_up(&LOWEST_PRIORITIES, owned) + (colours & self.look_up(&COLOUR_MASKS, owned));
        let numbers = self.ranks(only::<V>(is_joint, priorities));
        let inverse = self.inverse(numbers);

        let mut far = [numbers; 4];
        for (row, far) in far.iter_mut().enumerate() {
            *far = self.far(numbers + 1, row);
        }
        Numbering { far, inverse, row_ends: self.row_ends(owned), few }
    }

    /// Ranks the joints from 0 in order of falling priority. Ties go to the lower index.
    #[inline(always)]
    fn ranks(&self, priorities: Vector<V>) -> Vector<V> {
        // x86 compares only signed bytes in one step. Flipping the sign bit keeps the order of unsigned ones.
        const SIGN_BIT: u8 = 0x80;
        let mut rivals = priorities ^ SIGN_BIT;
        let own: V::i8s = rivals.bitcast();

        // A joint's rank is the count of joints that beat it, so we rotate the lane past each joint. A
        // priority that wraps round the end belongs to a lower index, and gains 1 so that it wins a tie.
        let next = self.next_indices();
        let tie_break = only::<V>(next.simd_eq(0), self.splat(1));
        let mut ranks = self.splat(0);
        for _ in 1..JOINTS {
            rivals = self.at(rivals, next) + tie_break;
            ranks += only::<V>(own.simd_lt(rivals.bitcast::<V::i8s>()), self.splat(1));
        }
        ranks
    }

    /// The joint with each number. Each byte looks at every joint in turn, and keeps the one whose number is the
    /// byte's index.
    #[inline(always)]
    fn inverse(&self, numbers: Vector<V>) -> Vector<V> {
        let wanted = self.indices();
        let mut joints = self.indices();
        let mut inverse = only::<V>(numbers.simd_eq(wanted), joints);
        for _ in 1..JOINTS {
            joints = self.at(joints, self.next_indices());
            inverse |= only::<V>(self.at(numbers, joints).simd_eq(wanted), joints);
        }
        inverse
    }

    /// Computes `Numbering::row_ends` from the number of edges that each joint owns.
    #[inline(always)]
    fn row_ends(&self, owned: Vector<V>) -> [Vector<V>; 4] {
        let in_rows_0_and_1 = self.sums(self.look_up(&IN_ROWS_0_AND_1, owned));
        let in_rows_2_and_3 = self.sums(self.look_up(&IN_ROWS_2_AND_3, owned));

        let after_row_0 = in_rows_0_and_1 & LOW_NIBBLE;
        let after_row_1 = after_row_0 + (in_rows_0_and_1 >> 4);
        let after_row_2 = after_row_1 + (in_rows_2_and_3 & LOW_NIBBLE);
        let after_row_3 = after_row_2 + (in_rows_2_and_3 >> 4);
        [after_row_0, after_row_1, after_row_2, after_row_3]
    }

    /// Encodes each owned edge as a byte, and arranges the bytes as at the top of this file.
    #[inline(always)]
    fn rows(&self, owned_spans: [Vector<V>; 4], numbering: &Numbering<V>) -> [Vector<V>; 4] {
        let span_codes = numbering.few.select(self.load(&NARROW_CODES), self.load(&WIDE_CODES));
        let mut rows = owned_spans;
        for (row, edges) in rows.iter_mut().enumerate() {
            let spans = owned_spans[row];
            let bytes = span_codes.swizzle_dyn_within_blocks(spans & LOW_NIBBLE) + numbering.far[row];
            *edges = only::<V>(!spans.simd_eq(0), bytes);
        }

        // Put each joint's bytes in falling order.
        for (a, b) in SORTING_NETWORK {
            let greater = rows[a].max(rows[b]);
            rows[b] = rows[a].min(rows[b]);
            rows[a] = greater;
        }

        // Put the joints in the order of their numbers, and mark the start of each row that has an edge.
        let starts = only::<V>(numbering.few & self.indices().simd_eq(0), self.splat(ROW_START));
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
        let mut first = rows[0];
        let mut second = self.splat(0);
        for (&row, start) in rows[1..].iter().zip(numbering.row_ends) {
            let rotated = self.at(row, self.indices() - start);
            let has_wrapped = self.indices().bitcast::<V::i8s>().simd_lt(start.bitcast::<V::i8s>());
            let wrapped = only::<V>(has_wrapped, rotated);
            first |= rotated ^ wrapped;
            second |= wrapped;
        }
        JoinedRows { first, second }
    }

    #[inline(always)]
    fn look_up(&self, table: &Table, indices: Vector<V>) -> Vector<V> {
        self.load(table).swizzle_dyn_within_blocks(indices)
    }

    /// For the ends of a row, the `values` of their far joints, and 0 for the ground.
    #[inline(always)]
    fn far(&self, values: Vector<V>, row: usize) -> Vector<V> {
        only::<V>(!self.mates[row].simd_eq(0), self.at(values, self.mates[row]))
    }

    /// The index after each joint's, wrapping round the lane. Fetching by it rotates the lane by one joint.
    #[inline(always)]
    fn next_indices(&self) -> Vector<V> {
        (self.indices() + 1) & Self::JOINT_MASK
    }

    /// The sum of each lane's bytes, broadcast in that lane.
    #[inline(always)]
    fn sums(&self, mut values: Vector<V>) -> Vector<V> {
        for partners in &PARTNERS[..JOINTS.ilog2() as usize] {
            values += values.swizzle_dyn_within_blocks(self.load(partners));
        }
        values
    }
}
