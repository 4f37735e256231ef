//! Turns the bytes that `vector` computes for a graph into its key.
//!
//! ```text
//! byte   0 1 2 3 4 …                 … 13 14 15
//!        the joined rows ->    0    <- the pool, and the tag in the top two bits
//! ```
//!
//! If the graph has more than `FEW_JOINTS`, or the edges and the pool do not both fit, the key is a hash of them.

use fearless_simd::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::scalar::{TAG_BITS, TAG_SHIFT};
use crate::boxes::search::graph::packed::{MEDIUM_JOINTS, SMALL_JOINTS};
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::vectors::lanes::Vector;

/// The tags of the two kinds of key that are made here.
const PACKED: u128 = 2 << TAG_SHIFT;
const HASHED: u128 = 3 << TAG_SHIFT;
/// The bits of the pool that share the key's last byte with the tag.
const POOL_BITS_BESIDE_TAG: u32 = u8::BITS - TAG_BITS;

/// With at most this many joints, an edge fits in seven bits, and the eighth bit marks the start of a row.
pub(crate) const FEW_JOINTS: u8 = 8;
pub(crate) const ROW_START: u8 = 0x80;

/// Each graph's rows, concatenated. They start in its lane of the first vector, and continue in its lane of
/// the second.
#[derive(Clone, Copy)]
pub(crate) struct JoinedRows<V: Simd, const JOINTS: usize> {
    pub first: Vector<V>,
    pub second: Vector<V>,
}

impl<V: Simd, const JOINTS: usize> JoinedRows<V, JOINTS> {
    /// The first 16 bytes.
    #[inline(always)]
    pub fn bytes(&self, lane: usize) -> u128 {
        let word = |vector: &Vector<V>, index: usize| u64::from_le_bytes(vector.as_slice().as_chunks().0[index]);
        let words_per_lane = JOINTS / size_of::<u64>();
        let start = lane * words_per_lane;

        let low = word(&self.first, start);
        let high = if words_per_lane == 1 { word(&self.second, start) } else { word(&self.first, start + 1) };
        u128::from(high) << u64::BITS | u128::from(low)
    }
}

/// The encoded graph in each lane, without its pool.
pub(crate) struct Encodings<V: Simd, const JOINTS: usize> {
    pub rows: [Vector<V>; 4],
    pub joined: JoinedRows<V, JOINTS>,
    /// The key of each graph's skeleton. It is only valid for at most `FEW_JOINTS` joints and 16 `edge_bytes`.
    pub skeletons: JoinedRows<V, JOINTS>,
    /// The number of joints and the number of bytes in `joined`, broadcast in each lane.
    pub joints: Vector<V>,
    pub edge_bytes: Vector<V>,
    /// A bit for each joint with an edge that is too long for a byte.
    pub overlong: u64,
}

impl<V: Simd, const JOINTS: usize> Encodings<V, JOINTS> {
    #[inline(always)]
    pub fn joints(&self, lane: usize) -> u8 {
        self.joints.as_slice()[lane * JOINTS]
    }

    /// How many bytes the joined rows take: one for each edge, or two for an edge that returns to its own
    /// joint. It is only valid for at most `FEW_JOINTS` joints.
    #[inline(always)]
    pub fn edge_bytes(&self, lane: usize) -> u8 {
        self.edge_bytes.as_slice()[lane * JOINTS]
    }

    /// A bitmask of the lanes with at most this many `edge_bytes`.
    #[inline(always)]
    pub fn lanes_with_at_most(&self, edge_bytes: u8) -> u64 {
        // Reading each lane's byte instead can make the compiler split the whole vector into bytes.
        let bytes_that_fit = self.edge_bytes.simd_le(edge_bytes).to_bitmask();
        let mut lanes = 0;
        for lane in 0..Vector::<V>::LEN / JOINTS {
            lanes |= (bytes_that_fit >> (lane * JOINTS) & 1) << lane;
        }
        lanes
    }

    /// The key of the graph in `lane`, unless an edge is too long.
    #[inline(always)]
    pub fn key(&self, lane: usize, pool: Pool) -> Option<u128> {
        let overlong_joints = (self.overlong >> (lane * JOINTS)) & ((1 << JOINTS) - 1);
        if overlong_joints != 0 {
            return None;
        }

        // No edge's byte is 0, so a zero byte between the edges and the pool shows where the edges end.
        let tail = tagged(pool);
        let bits_for_edges = u8::BITS * (u32::from(self.edge_bytes(lane)) + 1);
        // The pool is stored with its bytes reversed, so its leading zeros face the edges.
        let free_bits = u64::BITS + tail.leading_zeros();
        let has_few_joints = JOINTS == SMALL_JOINTS || self.joints(lane) <= FEW_JOINTS;
        if has_few_joints && bits_for_edges <= free_bits {
            return Some(u128::from(tail.swap_bytes()) << u64::BITS | self.joined.bytes(lane));
        }

        let mut padded: PaddedRows = Default::default();
        for (bytes, row) in padded.iter_mut().zip(&self.rows) {
            bytes[..JOINTS].copy_from_slice(&row.as_slice().as_chunks::<JOINTS>().0[lane]);
        }
        let [.., pool_row] = &mut padded;
        pool_row[..size_of::<u64>()].copy_from_slice(&pool.code().to_le_bytes());
        Some(hashed(&padded))
    }
}

/// The pool's code, with the tag inserted at the top of its lowest byte. That byte becomes the key's last, and the
/// rest of the pool grows backward from there.
#[inline(always)]
fn tagged(pool: Pool) -> u64 {
    let tag = (PACKED >> (u128::BITS - u8::BITS)) as u64;
    let beside_tag = pool.code() & ((1 << POOL_BITS_BESIDE_TAG) - 1);
    let rest = pool.code() >> POOL_BITS_BESIDE_TAG;
    rest << u8::BITS | tag | beside_tag
}

/// The four rows and then the pool, each padded with zeros, so that lanes of either width give the same hash.
type PaddedRows = [[u8; MEDIUM_JOINTS]; 5];

#[inline(never)]
fn hashed(rows: &PaddedRows) -> u128 {
    HASHED | xxh3_128(rows.as_flattened()) >> TAG_BITS
}
