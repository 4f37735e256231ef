//! Which edges of a packed graph are worth cutting, for all its joints at once.
//!
//! Of two edges from one joint to the ground, the shorter is never the worse to cut, if either cut
//! leaves the other as part of a long edge. `docs/boxes-method.md` has the proof.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::graph::Storage;
use super::packed::{MOST_COINS, Packed, Rows};
use super::pool::LONG;

impl<const JOINTS: usize> Packed<JOINTS> {
    /// The first `JOINTS` bytes of the vector are the row.
    #[inline(always)]
    fn row<V: Simd>(simd: V, rows: &Rows<JOINTS>, row: usize) -> u8x16<V> {
        u8x16::from_slice(simd, &rows.as_flattened()[JOINTS * row..][..16])
    }

    /// For each `Stage`, a bit for the lower end of every edge that is worth cutting, up to a length.
    #[inline(always)]
    pub fn hopeful_edges<V: Simd>(&self, simd: V, longest: i32) -> [u64; 2] {
        let (zero, joints) = (u8x16::splat(simd, 0), u8x16::from_fn(simd, |joint| joint as u8));
        let (mut spans, mut mates, mut grounded) = ([zero; 4], [zero; 4], [zero; 4]);
        for row in 0..4 {
            (spans[row], mates[row]) = (Self::row(simd, &self.spans, row), Self::row(simd, &self.mates, row));
            // The length of an edge to the ground, and 255 for any other end.
            grounded[row] = mates[row].simd_eq(Self::GROUND as u8).select(spans[row], zero) - 1;
        }
        let shortest = grounded[0].min(grounded[1]).min(grounded[2].min(grounded[3]));
        let has_three = spans[0].min(spans[1]).min(spans[2].min(spans[3])).simd_eq(0);
        let all = spans[0] + spans[1] + spans[2] + spans[3];
        let mut stages = [0; 2];
        for row in 0..4 {
            let leaves_long = shortest.simd_ge(LONG as u8) | has_three & (all - spans[row]).simd_gt(LONG as u8);
            let mut needless = leaves_long & grounded[row].simd_gt(shortest);
            for earlier in 0..row {
                needless |= grounded[earlier].simd_eq(grounded[row]);
            }
            let to_ground = mates[row].simd_eq(Self::GROUND as u8);
            let is_lower = mates[row].simd_gt(joints + (JOINTS * row) as u8);
            let worth = is_lower & !(needless & to_ground) & (spans[row] - 1).simd_le(longest.min(MOST_COINS) as u8);
            let late = to_ground | spans[row].simd_gt(LONG as u8);
            for (ends, mask) in stages.iter_mut().zip([worth & !late, worth & late]) {
                *ends |= (mask.to_bitmask() & ((1 << JOINTS) - 1)) << (JOINTS * row);
            }
        }
        stages
    }
}
