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

use super::scalar::TAG_SHIFT;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::vectors::lanes::Vector;

const PACKED: u128 = 2 << TAG_SHIFT;
const HASHED: u128 = 3 << TAG_SHIFT;
/// With at most this many joints, an edge fits in seven bits, and the eighth bit marks the start of a row.
pub(crate) const FEW_JOINTS: u8 = 8;
pub(crate) const ROW_START: u8 = 0x80;

/// Each graph's rows, concatenated. They start in its lane of the first vector, and continue in its lane of
/// the second.
#[derive(Clone, Copy)]
pub(crate) struct JoinedRows<V: Simd, const JOINTS: usize>(pub [Vector<V>; 2]);

impl<V: Simd, const JOINTS: usize> JoinedRows<V, JOINTS> {
    /// The first 16 bytes.
    #[inline(always)]
    pub fn bytes(&self, lane: usize) -> u128 {
        let word = |half: usize, index: usize| u64::from_le_bytes(self.0[half].as_slice().as_chunks().0[index]);
        let high = if JOINTS == 8 { word(1, lane) } else { word(0, 2 * lane + 1) };
        u128::from(high) << 64 | u128::from(word(0, lane * JOINTS / 8))
    }
}

/// The encoded graph in each lane, without its pool.
pub(crate) struct Encodings<V: Simd, const JOINTS: usize> {
    pub rows: [Vector<V>; 4],
    pub joined: JoinedRows<V, JOINTS>,
    /// The key of each graph's skeleton. It is only valid for at most `FEW_JOINTS` joints and 16 `edges`.
    pub skeletons: JoinedRows<V, JOINTS>,
    pub joints: Vector<V>,
    pub edges: Vector<V>,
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
    pub fn edges(&self, lane: usize) -> u8 {
        self.edges.as_slice()[lane * JOINTS]
    }

    /// The key of the graph in `lane`, unless an edge is too long.
    #[inline(always)]
    pub fn key(&self, lane: usize, pool: Pool) -> Option<u128> {
        if self.overlong >> (lane * JOINTS) & ((1 << JOINTS) - 1) != 0 {
            return None;
        }
        // The key's last byte holds the tag and six bits of the pool, and the rest of the pool grows backward
        // from there. No edge's byte is 0, so a zero byte in between shows where the edges end.
        let top = pool.code() >> 6 << 8 | (PACKED >> 120) as u64 | pool.code() & 63;
        let is_few = JOINTS == 8 || self.joints(lane) <= FEW_JOINTS;
        if is_few && 8 * u32::from(self.edges(lane)) + 8 <= 64 + top.leading_zeros() {
            return Some(u128::from(top.swap_bytes()) << 64 | self.joined.bytes(lane));
        }
        let mut bytes = [[0; 16]; 5];
        for (bytes, row) in bytes.iter_mut().zip(&self.rows) {
            bytes[..JOINTS].copy_from_slice(&row.as_slice().as_chunks::<JOINTS>().0[lane]);
        }
        bytes[4][..8].copy_from_slice(&pool.code().to_le_bytes());
        Some(hashed(&bytes))
    }
}

#[inline(never)]
fn hashed(bytes: &[[u8; 16]; 5]) -> u128 {
    HASHED | xxh3_128(bytes.as_flattened()) >> 2
}
