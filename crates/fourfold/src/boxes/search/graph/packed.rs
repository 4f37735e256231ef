//! Storage for a graph of up to 8 or 16 joints, with one byte for each end. It can be copied in a few
//! instructions. Nearly all the nodes of a search that can finish are this small.
//!
//! A *row* holds one end of every joint, so that one SIMD operation can treat all joints at once. For 8
//! joints, the ends are numbered like this:
//!
//! ```text
//! joint   0  1  2  3  4  5  6  7
//! row 0   0  1  2  3  4  5  6  7
//! row 1   8  9 10 11 12 13 14 15
//! row 2  16 17 18 19 20 21 22 23
//! row 3  24 25 26 27 28 29 30 31
//! ```

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::large::Large;
use super::{EdgesLeft, Graph, Storage};
use crate::search::set_bits;

pub(crate) type Small = Packed<8>;
pub(crate) type Medium = Packed<16>;

/// This limit keeps every span within seven bits.
pub(crate) const MOST_COINS: i32 = 120;
/// One in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// There is a row for each of a joint's four ends. Writes to the ground go to a fifth row that is never read,
/// which saves a branch.
pub(crate) type Rows<const JOINTS: usize> = [[u8; JOINTS]; 5];

#[derive(Clone)]
pub(crate) struct Packed<const JOINTS: usize> {
    /// An unused end has the mate `GROUND`.
    pub mates: Rows<JOINTS>,
    /// An edge's *span* is its number of strings, which is its length plus one. An unused end has the span 0.
    pub spans: Rows<JOINTS>,
    /// A bit for each end that is in use.
    linked: u64,
}

impl Medium {
    /// The same graph in this storage, if it fits.
    pub fn pack(graph: &Graph<Large>) -> Option<Graph<Self>> {
        if graph.joints > 16 || graph.coins > MOST_COINS {
            return None;
        }
        let large = graph.compacted().storage;
        let moved = |end: usize| if end == Large::GROUND { Self::GROUND } else { 16 * (end % 4) + end / 4 };
        let mut storage = Self::EMPTY;
        for end in (0..4 * large.capacity()).filter(|&end| large.is_linked(end)) {
            storage.link(moved(end), moved(large.mate(end)), large.length(end));
        }
        Some(Graph { storage, pool: graph.pool, joints: graph.joints, coins: graph.coins })
    }
}

impl Small {
    /// The same graph in this storage, if it fits.
    #[inline(always)]
    pub fn shrunk<V: Simd>(simd: V, graph: &Graph<Medium>) -> Option<Graph<Small>> {
        if graph.joints > 8 {
            return None;
        }
        const GROUND: u8 = Small::GROUND as u8;
        let Medium { mates, spans, .. } = &graph.storage;
        let row = |bytes: &[u8; 16]| u8x16::from_slice(simd, bytes);
        // A joint has at least three ends, so one of any two is in use.
        let (kept, joints) = ((row(&spans[0]) | row(&spans[1])).simd_gt(0), u8x16::from_fn(simd, |joint| joint as u8));
        // `order` lists the joints that remain, and `places` maps each of them to its new number.
        let (order, places) = (joints.compress(kept), joints.expand(kept));
        let in_use = joints.simd_lt(graph.joints as u8);
        let mut small = Small::EMPTY;
        for slot in 0..4 {
            let spans = in_use.select(row(&spans[slot]).swizzle_dyn_within_blocks(order), u8x16::splat(simd, 0));
            let mates = row(&mates[slot]).swizzle_dyn_within_blocks(order);
            // Renumber the joint, and turn `row * 16` into `row * 8`.
            let moved = places.swizzle_dyn_within_blocks(mates & 15) | mates >> 1 & 24;
            let mates = (in_use & !mates.simd_eq(GROUND)).select(moved, u8x16::splat(simd, GROUND));
            small.mates[slot].copy_from_slice(&mates.as_slice()[..8]);
            small.spans[slot].copy_from_slice(&spans.as_slice()[..8]);
            small.linked |= spans.simd_gt(0).to_bitmask() << (8 * slot);
        }
        Some(Graph { storage: small, pool: graph.pool, joints: graph.joints, coins: graph.coins })
    }
}

impl<const JOINTS: usize> Packed<JOINTS> {
    pub const EMPTY: Self = Self { mates: [[Self::GROUND as u8; JOINTS]; 5], spans: [[0; JOINTS]; 5], linked: 0 };
    const ENDS: usize = 4 * JOINTS;

    /// A bitmask of the ends whose byte has its top bit set in `test(index)`, where each word holds eight
    /// ends.
    #[inline(always)]
    fn ends_where(test: impl Fn(usize) -> u64) -> u64 {
        let gather = |tops: u64| (tops >> 7 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut ends = 0;
        for index in 0..Self::ENDS / 8 {
            ends |= gather(test(index)) << (8 * index);
        }
        ends
    }

    #[inline(always)]
    fn lower_ends(&self) -> u64 {
        // Adding `127 - end` to a mate sets the top bit exactly if `mate > end`. A mate is at most 128, so no
        // byte carries into the next.
        let past = |index: usize| 127 * ONES - (0x0706_0504_0302_0100 + 8 * index as u64 * ONES);
        self.linked & Self::ends_where(|index| word(&self.mates, index) + past(index))
    }

    /// The ends of edges that are longer than `length`, which is -1 or more.
    #[inline(always)]
    fn longer_than(&self, length: i32) -> u64 {
        Self::ends_where(|index| word(&self.spans, index) + (126 - length.min(MOST_COINS)) as u64 * ONES)
    }

    /// The bit of an end in `linked`, and none for the ground.
    #[inline(always)]
    fn bit(end: usize) -> u64 {
        u64::from(end != Self::GROUND) << (end % 64)
    }
}

#[inline(always)]
fn word<const JOINTS: usize>(rows: &Rows<JOINTS>, index: usize) -> u64 {
    u64::from_le_bytes(rows.as_flattened().as_chunks().0[index])
}

impl<const JOINTS: usize> Storage for Packed<JOINTS> {
    /// The top bit of a byte.
    const GROUND: usize = 0x80;

    #[inline(always)]
    fn joint(end: usize) -> usize {
        end % JOINTS
    }

    #[inline(always)]
    fn capacity(&self) -> usize {
        JOINTS
    }

    #[inline(always)]
    fn edges(&self) -> impl Iterator<Item = usize> {
        set_bits(self.lower_ends())
    }

    #[inline(always)]
    fn edges_within(&self, lengths: RangeInclusive<i32>) -> impl Iterator<Item = usize> {
        let too_short = if *lengths.start() > 0 { !self.longer_than(lengths.start() - 1) } else { 0 };
        let too_long = if *lengths.end() < MOST_COINS { self.longer_than(*lengths.end()) } else { 0 };
        set_bits(self.lower_ends() & !(too_short | too_long))
    }

    #[inline(always)]
    fn mate(&self, end: usize) -> usize {
        self.mates.as_flattened()[end % Self::ENDS].into()
    }

    #[inline(always)]
    fn length(&self, end: usize) -> i32 {
        i32::from(self.spans.as_flattened()[end % Self::ENDS]) - 1
    }

    #[inline(always)]
    fn edges_left(&self, end: usize) -> EdgesLeft {
        let ends = self.linked & (1 | 1 << JOINTS | 1 << (2 * JOINTS) | 1 << (3 * JOINTS)) << Self::joint(end);
        let rest = ends & ends.wrapping_sub(1);
        if (end == Self::GROUND) | (rest & rest.wrapping_sub(1) != 0) {
            EdgesLeft::Joint
        } else if rest != 0 {
            EdgesLeft::Two(ends.trailing_zeros() as usize, rest.trailing_zeros() as usize)
        } else {
            EdgesLeft::One(ends.trailing_zeros() as usize)
        }
    }

    #[inline(always)]
    fn link(&mut self, end: usize, mate: usize, length: i32) {
        self.mates.as_flattened_mut()[end.min(Self::ENDS)] = mate as u8;
        self.spans.as_flattened_mut()[end.min(Self::ENDS)] = length as u8 + 1;
        self.linked |= Self::bit(end);
    }

    #[inline(always)]
    fn unlink(&mut self, end: usize) {
        self.mates.as_flattened_mut()[end.min(Self::ENDS)] = Self::GROUND as u8;
        self.spans.as_flattened_mut()[end.min(Self::ENDS)] = 0;
        self.linked &= !Self::bit(end);
    }
}
