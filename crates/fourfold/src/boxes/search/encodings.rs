//! From the bytes that `batch_key` gives a graph to its key, and from a skeleton's key back to its graph.

use fearless_simd::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::batch::Vector;
use super::graph::{Graph, Storage};
use super::key::MAKE_SHIFT;
use super::packed::Small;
use super::pool::Pool;

const PACKED: u128 = 2 << MAKE_SHIFT;
const HASHED: u128 = 3 << MAKE_SHIFT;
/// With up to so many joints, an edge takes seven bits, and the eighth marks the start of a row.
pub(super) const FEW_JOINTS: u8 = 8;
pub(super) const ROW_START: u8 = 0x80;

/// The graphs of a batch, less their pools, each under its own numbering.
pub(super) struct Encodings<V: Simd, const JOINTS: usize> {
    pub rows: [Vector<V>; 4],
    /// The rows end to end, in the lanes of one vector and then of the other.
    pub joined: [Vector<V>; 2],
    /// The same for the skeletons.
    pub skeletons: [Vector<V>; 2],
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

    /// The first 16 bytes of joined rows.
    #[inline(always)]
    fn bytes([first, second]: &[Vector<V>; 2], lane: usize) -> u128 {
        let word = |bytes: &Vector<V>, index: usize| u64::from_le_bytes(bytes.as_slice().as_chunks().0[index]);
        let high = if JOINTS == 8 { word(second, lane) } else { word(first, 2 * lane + 1) };
        u128::from(high) << 64 | u128::from(word(first, lane * JOINTS / 8))
    }

    /// The key of the skeleton in `lane`, which must have few joints and up to 16 `edges`.
    #[inline(always)]
    pub fn skeleton(&self, lane: usize) -> u128 {
        Self::bytes(&self.skeletons, lane)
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
            return Some(u128::from(top.swap_bytes()) << 64 | Self::bytes(&self.joined, lane));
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

/// The skeleton that has this key.
#[inline(always)]
pub(super) fn skeleton_of(key: u128) -> Graph<Small> {
    const ROW: usize = FEW_JOINTS as usize;
    let mut storage = Small::EMPTY;
    // The ends that a joint owns fill its rows from the first, and the others from the last.
    let mut free_ends = [Small::GROUND as u8, 24, 25, 26, 27, 28, 29, 30, 31];
    let (mut end, mut coins) = (usize::MAX, 0);
    for byte in key.to_le_bytes().into_iter().take_while(|&byte| byte != 0) {
        end = (end | (usize::from(byte >= ROW_START) * (ROW - 1))).wrapping_add(1);
        let code = (byte & !ROW_START) - 1;
        let (length, far) = (i32::from(code / (FEW_JOINTS + 1)), usize::from(code % (FEW_JOINTS + 1)));
        let mut mate = free_ends[far].into();
        if far != Small::joint(end) + 1 {
            free_ends[far] = free_ends[far].wrapping_sub(FEW_JOINTS * u8::from(far > 0));
        } else if storage.length(end) < 0 {
            mate = end + ROW; // A joint owns both ends of a loop, and they sort together.
        } else {
            continue;
        }
        storage.link(end, mate, length);
        storage.link(mate, end, length);
        coins += length;
    }
    let joints = storage.joints();
    Graph { storage, pool: Pool::default(), joints, coins: coins + joints }
}
