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
use crate::search::{Bounds, SCRAMBLER};

const STORED_BITS: u32 = 48;
const STORED: u64 = (1 << STORED_BITS) - 1;
const SCORE_BITS: u32 = 6;
const LOWER_SHIFT: u32 = STORED_BITS;
const UPPER_SHIFT: u32 = LOWER_SHIFT + SCORE_BITS;
const WORK_SHIFT: u32 = UPPER_SHIFT + SCORE_BITS;
const MOST_WORK: u32 = (1 << (u64::BITS - WORK_SHIFT)) - 1;
/// The entries in a bucket.
const WAYS: usize = 4;
const BUCKET_BYTES: usize = size_of::<[AtomicU64; WAYS]>();
/// The bounds are stored as distances from -BIAS and BIAS, so that a zeroed entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);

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
        let index = self.growth.index(scrambled.swap_bytes() as usize);
        let stored = (scrambled >> (64 - KEY_BITS)) & STORED;
        (index, stored)
    }

    /// Moves the entries that now belong in a new bucket.
    fn share_out(&self, split: &Split) {
        for (old, new) in self.buckets.get(split.old).iter().zip(self.buckets.get(split.new)) {
            let entry = old.load(Relaxed);
            // This is the hash without its implied bits, in which the two buckets do not differ.
            let hash = ((entry & STORED) << (64 - KEY_BITS)).swap_bytes() as usize;
            if split.moves(hash) {
                new.store(entry, Relaxed);
                old.store(0, Relaxed);
            }
        }
    }
}

#[inline(always)]
fn pack(bounds: Bounds) -> u64 {
    let bounds = bounds.intersect(Bounds::new(1 - BIAS, BIAS - 1));
    let upper = (BIAS - bounds.upper()) as u64;
    let lower = (bounds.lower() + BIAS) as u64;
    upper << UPPER_SHIFT | lower << LOWER_SHIFT
}

#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    let field = |shift: u32| ((entry >> shift) & ((1 << SCORE_BITS) - 1)) as i32;
    Bounds::new(field(LOWER_SHIFT) - BIAS, BIAS - field(UPPER_SHIFT))
}

impl<const KEY_BITS: u32> TranspositionTable for PackedTable<KEY_BITS> {
    type Key = u64;

    fn new(bytes: usize) -> Self {
        let buckets = Buckets::new(bytes / BUCKET_BYTES, 1 << Self::IMPLIED_BITS);
        Self { growth: Growth::new(buckets.len(), BUCKET_BYTES), buckets }
    }

    #[inline(always)]
    fn prefetch(&self, key: u64) {
        let (index, _) = self.locate(key);
        self.buckets.prefetch(index);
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
        let mut work = u64::from((nodes | 1).ilog2().div_ceil(2).min(MOST_WORK));

        // Find the entry to replace. Its way goes in its lowest bits, so that one `min` finds both the least work and
        // its place. If the slot is empty or has this key, nothing is lost, and only the way is set.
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

        let entry = work << WORK_SHIFT | pack(bounds) | stored;
        bucket[cheapest as usize % WAYS].store(entry, Relaxed);
        let has_evicted = cheapest >= WAYS as u64;
        if has_evicted {
            self.growth.note_eviction(index, |split| self.share_out(&split));
        }
    }
}
