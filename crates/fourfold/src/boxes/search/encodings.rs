//! From the bytes that `batch_key` gives a graph to its key.

use fearless_simd::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::batch::Vector;
use super::key::MAKE_SHIFT;
use super::pool::Pool;

const PACKED: u128 = 2 << MAKE_SHIFT;
const HASHED: u128 = 3 << MAKE_SHIFT;
/// With up to so many joints, an edge takes seven bits, and the eighth marks the start of a row.
pub(super) const FEW_JOINTS: u8 = 8;
pub(super) const ROW_START: u8 = 0x80;

/// The graphs of a batch, less their pools, each under its own numbering.
pub(super) struct Encodings<V: Simd, const JOINTS: usize> {
    pub rows: [Vector<V>; 4],
    pub joints: Vector<V>,
    /// A bit for each joint with an edge that is too long for a byte.
    pub overlong: u64,
}

impl<V: Simd, const JOINTS: usize> Encodings<V, JOINTS> {
    #[inline(always)]
    pub fn joints(&self, lane: usize) -> u8 {
        self.joints.as_slice()[lane * JOINTS]
    }

    /// The key of the graph in `lane`, unless an edge is too long.
    #[inline(always)]
    pub fn key(&self, lane: usize, pool: Pool) -> Option<u128> {
        if self.overlong >> (lane * JOINTS) & ((1 << JOINTS) - 1) != 0 {
            return None;
        }
        if JOINTS > 8 && self.joints(lane) > FEW_JOINTS {
            let mut bytes = [[0; JOINTS]; 5];
            for (bytes, row) in bytes.iter_mut().zip(&self.rows) {
                *bytes = row.as_slice().as_chunks().0[lane];
            }
            bytes[4][..8].copy_from_slice(&pool.code().to_le_bytes());
            return Some(hashed(bytes.as_flattened()));
        }
        let mut words = [pool.code(); 5];
        for (word, row) in words.iter_mut().zip(&self.rows) {
            *word = u64::from_le_bytes(row.as_slice().as_chunks().0[lane * JOINTS / 8]);
        }
        Some(packed(words).unwrap_or_else(|| hashed(words.map(u64::to_le_bytes).as_flattened())))
    }
}

/// From the top: the pool, the rows' bytes, and four bits for the number of those.
#[inline(always)]
fn packed([a, b, c, d, pool]: [u64; 5]) -> Option<u128> {
    let width = |row: u64| (71 - row.leading_zeros()) & !7;
    let edge_bits = width(a) + width(b) + width(c) + width(d);
    if edge_bits + 4 + (64 - pool.leading_zeros()) > MAKE_SHIFT {
        return None;
    }
    // No row is longer than the one before, so the second has 7 bytes at most, as have the last two.
    let tail = u128::from(pool) << ((width(c) + width(d)) % 64) | u128::from(d << (width(c) % 64) | c);
    let rest = (tail << (width(b) % 64) | u128::from(b)) << 4;
    Some(PACKED | rest << width(a) | u128::from(a) << 4 | u128::from(edge_bits / 8))
}

#[inline(never)]
fn hashed(bytes: &[u8]) -> u128 {
    HASHED | xxh3_128(bytes) >> 2
}
