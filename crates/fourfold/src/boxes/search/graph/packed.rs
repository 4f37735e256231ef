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

pub(crate) const SMALL_JOINTS: usize = 8;
pub(crate) const MEDIUM_JOINTS: usize = 16;
pub(crate) type Small = Packed<SMALL_JOINTS>;
pub(crate) type Medium = Packed<MEDIUM_JOINTS>;

/// This limit keeps every span within seven bits.
pub(crate) const MOST_COINS: i32 = 120;

/// A word with 1 in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;
/// A word with i in byte i.
const BYTE_INDICES: u64 = 0x0706_0504_0302_0100;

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
        if graph.joints > MEDIUM_JOINTS as i32 || graph.coins > MOST_COINS {
            return None;
        }

        let moved = |end: usize| {
            let row = end % 4;
            if end == Large::GROUND { Self::GROUND } else { MEDIUM_JOINTS * row + Large::joint(end) }
        };
        let large = graph.compacted().storage;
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
        const GROUND: u8 = Small::GROUND as u8;
        /// The bits of an end's number that give its joint in `Medium`, and its row in `Small`.
        const MEDIUM_JOINT_BITS: u8 = MEDIUM_JOINTS as u8 - 1;
        const SMALL_ROW_BITS: u8 = 3 * SMALL_JOINTS as u8;

        if graph.joints > SMALL_JOINTS as i32 {
            return None;
        }
        let medium = &graph.storage;
        let load = |row: &[u8; MEDIUM_JOINTS]| u8x16::from_slice(simd, row);

        // A joint has at least three ends, so one of any two is in use.
        let is_kept = (load(&medium.spans[0]) | load(&medium.spans[1])).simd_gt(0);
        let joints = u8x16::from_fn(simd, |joint| joint as u8);
        let kept_joints = joints.compress(is_kept);
        let new_numbers = joints.expand(is_kept);
        let in_use = joints.simd_lt(graph.joints as u8);

        let mut small = Small::EMPTY;
        for row in 0..4 {
            let spans = load(&medium.spans[row]).swizzle_dyn_within_blocks(kept_joints);
            let spans = in_use.select(spans, u8x16::splat(simd, 0));

            // Each mate's joint has a new number, and its row starts at half the old offset.
            let mates = load(&medium.mates[row]).swizzle_dyn_within_blocks(kept_joints);
            let mate_joints = new_numbers.swizzle_dyn_within_blocks(mates & MEDIUM_JOINT_BITS);
            let mate_rows = (mates >> 1) & SMALL_ROW_BITS;
            let has_mate = in_use & !mates.simd_eq(GROUND);
            let mates = has_mate.select(mate_joints | mate_rows, u8x16::splat(simd, GROUND));

            small.mates[row].copy_from_slice(&mates.as_slice()[..SMALL_JOINTS]);
            small.spans[row].copy_from_slice(&spans.as_slice()[..SMALL_JOINTS]);
            small.linked |= spans.simd_gt(0).to_bitmask() << (SMALL_JOINTS * row);
        }
        Some(Graph { storage: small, pool: graph.pool, joints: graph.joints, coins: graph.coins })
    }
}

impl<const JOINTS: usize> Packed<JOINTS> {
    pub const EMPTY: Self = Self { mates: [[Self::GROUND as u8; JOINTS]; 5], spans: [[0; JOINTS]; 5], linked: 0 };
    const ENDS: usize = 4 * JOINTS;
    /// The bits of joint 0's ends in `linked`.
    const ENDS_OF_FIRST_JOINT: u64 = 1 | 1 << JOINTS | 1 << (2 * JOINTS) | 1 << (3 * JOINTS);

    /// A bitmask of the ends whose byte in `rows` is greater than their limit. This compares a word of eight ends
    /// at a time, and `limits` gives the limits for the word at an index, each from 0 to 127.
    #[inline(always)]
    fn ends_above(rows: &Rows<JOINTS>, limits: impl Fn(usize) -> u64) -> u64 {
        let mut ends = 0;
        for index in 0..Self::ENDS / 8 {
            // Adding `127 - limit` sets a byte's top bit exactly if the byte is above the limit. No byte is above
            // 128, so none carries into the next.
            let word = u64::from_le_bytes(rows.as_flattened().as_chunks().0[index]);
            ends |= top_bits(word + (127 * ONES - limits(index))) << (8 * index);
        }
        ends
    }

    /// The lower-numbered end of each edge, which is the end whose mate is greater.
    #[inline(always)]
    fn lower_ends(&self) -> u64 {
        let own_numbers = |index: usize| BYTE_INDICES + 8 * index as u64 * ONES;
        self.linked & Self::ends_above(&self.mates, own_numbers)
    }

    /// The ends of edges that are longer than `length`.
    #[inline(always)]
    fn longer_than(&self, length: i32) -> u64 {
        debug_assert!(length >= -1);
        let span = length.min(MOST_COINS) + 1;
        Self::ends_above(&self.spans, |_| span as u64 * ONES)
    }

    /// The bit of an end in `linked`, and none for the ground.
    #[inline(always)]
    fn bit(end: usize) -> u64 {
        u64::from(end != Self::GROUND) << (end % 64)
    }
}

/// Gathers the top bit of each byte of `word` into one byte.
#[inline(always)]
fn top_bits(word: u64) -> u64 {
    // Multiplying by this moves the lowest bit of byte i to bit i of the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    ((word >> 7) & ONES).wrapping_mul(GATHER) >> 56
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
        // Each step clears the lowest bit that is set.
        let ends = self.linked & (Self::ENDS_OF_FIRST_JOINT << Self::joint(end));
        let from_second = ends & ends.wrapping_sub(1);
        let from_third = from_second & from_second.wrapping_sub(1);

        if (end == Self::GROUND) | (from_third != 0) {
            EdgesLeft::Joint
        } else if from_second != 0 {
            EdgesLeft::Two(ends.trailing_zeros() as usize, from_second.trailing_zeros() as usize)
        } else {
            EdgesLeft::One(ends.trailing_zeros() as usize)
        }
    }

    #[inline(always)]
    fn link(&mut self, end: usize, mate: usize, length: i32) {
        debug_assert!((0..=MOST_COINS).contains(&length));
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
