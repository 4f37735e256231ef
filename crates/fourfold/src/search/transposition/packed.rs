//! A transposition table with one word for each entry. Keys have `KEY_BITS` bits, either 56 or 64, and scores
//! run from -31 to 31.
//!
//! ```text
//! 63     60 59    54 53    48 47                      0
//! [ work  ] [ upper ] [ lower ] [ low bits of the key ]      work = log4(nodes searched)
//! ```
//!
//! The key is first scrambled by a bijection. The entry stores its low 48 bits, and the other one or two bytes are
//! the lowest bits of the bucket's index, at every size of the table. So an entry and its place together identify
//! the whole key. An entry is one atomic word, which means that a thread can overwrite another's entry but never
//! read half of one.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::TranspositionTable;
use super::growth::{Growth, Split};
use crate::platform::Buckets;
use crate::search::Bounds;

const STORED_BITS: u32 = 48;
const STORED: u64 = (1 << STORED_BITS) - 1;
const WORK_SHIFT: u32 = 60;
const SCRAMBLER: u64 = 0x9E37_79B9_7F4A_7C15;
const WAYS: usize = 4;
const BUCKET_BYTES: usize = size_of::<[AtomicU64; WAYS]>();
/// The bounds are stored as distances from -BIAS and BIAS, so that a zeroed entry says nothing.
const BIAS: i32 = 32;

pub(crate) struct PackedTable<const KEY_BITS: u32> {
    buckets: Buckets<WAYS>,
    growth: Growth,
}

impl<const KEY_BITS: u32> PackedTable<KEY_BITS> {
    /// The bits of a scrambled key that only the bucket's index records.
    const IMPLIED_BITS: u32 = KEY_BITS - STORED_BITS;

    /// The index of the bucket for `key`, and the bits that its entry stores.
    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u64) {
        debug_assert!(key.leading_zeros() >= 64 - KEY_BITS);
        // Multiplying by an odd number is a bijection modulo 2^KEY_BITS. The top bytes of the product are the best
        // mixed, so they become the low bytes of the hash.
        let scrambled = key.wrapping_mul(SCRAMBLER << (64 - KEY_BITS));
        (self.growth.index(scrambled.swap_bytes() as usize), scrambled >> (64 - KEY_BITS) & STORED)
    }

    fn share_out(&self, split: &Split) {
        for (old, new) in self.buckets.get(split.old).iter().zip(self.buckets.get(split.new)) {
            // This is the hash without its implied bits, in which the two buckets do not differ.
            let entry = old.load(Relaxed);
            if split.moves(((entry & STORED) << (64 - KEY_BITS)).swap_bytes() as usize) {
                new.store(entry, Relaxed);
                old.store(0, Relaxed);
            }
        }
    }
}

#[inline(always)]
fn pack(bounds: Bounds) -> u64 {
    let bounds = bounds.intersect(Bounds::new(1 - BIAS, BIAS - 1));
    ((BIAS - bounds.upper()) as u64) << 54 | ((bounds.lower() + BIAS) as u64) << 48
}

#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    let field = |shift: u32| (entry >> shift & 63) as i32;
    Bounds::new(field(48) - BIAS, BIAS - field(54))
}

impl<const KEY_BITS: u32> TranspositionTable for PackedTable<KEY_BITS> {
    type Key = u64;

    fn new(bytes: usize) -> Self {
        let buckets = Buckets::new(bytes / BUCKET_BYTES, 1 << Self::IMPLIED_BITS);
        Self { growth: Growth::new(buckets.len(), BUCKET_BYTES), buckets }
    }

    #[inline(always)]
    fn prefetch(&self, key: u64) {
        self.buckets.prefetch(self.locate(key).0);
    }

    #[inline(always)]
    fn probe(&self, key: u64) -> Bounds {
        let (index, stored) = self.locate(key);
        let mut found = 0;
        for slot in self.buckets.get(index) {
            let entry = slot.load(Relaxed);
            found = select_unpredictable((entry & STORED == stored) & (entry != 0), entry, found);
        }
        unpack(found)
    }

    #[inline(always)]
    fn store(&self, key: u64, mut bounds: Bounds, nodes: u64) {
        let (index, stored) = self.locate(key);
        let bucket = self.buckets.get(index);
        let mut work = u64::from((nodes | 1).ilog2().div_ceil(2).min(15));
        // This is the entry to replace, with its way in the low bits. Only the way is set if nothing is lost.
        let mut cheapest = u64::MAX;
        for (way, slot) in bucket.iter().enumerate() {
            let entry = slot.load(Relaxed);
            if entry & STORED == stored && entry != 0 {
                bounds = bounds.intersect(unpack(entry));
                work = work.max(entry >> WORK_SHIFT);
                cheapest = way as u64;
                break;
            }
            cheapest = cheapest.min(entry & !(WAYS as u64 - 1) | way as u64);
        }
        bucket[cheapest as usize % WAYS].store(work << WORK_SHIFT | pack(bounds) | stored, Relaxed);
        if cheapest >= WAYS as u64 {
            self.growth.note_eviction(index, |split| self.share_out(&split));
        }
    }
}
