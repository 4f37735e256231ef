//! From the bytes that `batch_key` gives a graph to its key.

use fearless_simd::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::scalar::TAG_SHIFT;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::vectors::lanes::Vector;

const PACKED: u128 = 2 << TAG_SHIFT;
const HASHED: u128 = 3 << TAG_SHIFT;
/// With up to so many joints, an edge takes seven bits, and the eighth marks the start of a row.
pub(crate) const FEW_JOINTS: u8 = 8;
pub(crate) const ROW_START: u8 = 0x80;

/// The rows of each graph end to end, in its lane of one vector and then of the other.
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

/// The graphs of a batch, less their pools, each under its own numbering.
pub(crate) struct Encodings<V: Simd, const JOINTS: usize> {
    pub rows: [Vector<V>; 4],
    pub joined: JoinedRows<V, JOINTS>,
    /// Each is the key of a skeleton, if that has few joints and up to 16 `edges`.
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

    /// The bytes in the rows of a graph with few joints: one for each edge, and two for a loop.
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
        // The edges' bytes rise from the bottom and the pool's fall from the top, with a 0 between.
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
