//! A hash table of 160-bit entries that threads share. A bucket is one cache line with three entries.
//!
//! ```text
//! words 0 and 1:  a 32-bit version, then a 32-bit payload for each entry
//! words 2 to 7:   a 128-bit key for each entry
//! ```
//!
//! An entry takes more than one word, so each bucket has a sequence lock. A writer makes the version odd
//! while it writes, and a reader discards what it read if the version was odd or has changed.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::growth::{Growth, Split};
use crate::platform::Buckets;
use crate::search::SCRAMBLER;

/// The entries in a bucket.
const WAYS: usize = 3;
/// The bit of the version that is set while a thread writes.
const LOCKED: u64 = 1;
/// A multiplier from SplitMix64, for a second round of mixing.
const MIXER: u64 = 0xBF58_476D_1CE4_E5B9;

type Bucket = [AtomicU64; 8];

/// Only the low `KEY_BITS` of a key identify its entry. The caller can store data in the bits above them.
pub(crate) struct SeqlockTable<const KEY_BITS: u32> {
    buckets: Buckets<8>,
    growth: Growth,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub key: u128,
    /// This is 0 in an unused entry. A full bucket evicts the entry with the smallest payload.
    pub payload: u32,
}

/// The bucket of a key, kept for a probe that comes soon. If the table grows in between, that probe may miss.
#[derive(Clone, Copy, Default)]
pub(crate) struct BucketIndex(u32);

impl<const KEY_BITS: u32> SeqlockTable<KEY_BITS> {
    const KEY_MASK: u128 = u128::MAX >> (128 - KEY_BITS);

    pub fn new(bytes: usize) -> Self {
        let buckets = Buckets::new(bytes / size_of::<Bucket>(), 1);
        Self { growth: Growth::new(buckets.len(), size_of::<Bucket>()), buckets }
    }

    #[inline(always)]
    fn hash(key: u128) -> usize {
        let key = key & Self::KEY_MASK;
        let folded = (key as u64).wrapping_mul(SCRAMBLER) ^ (key >> 64) as u64;
        ((folded ^ folded >> 32).wrapping_mul(MIXER) >> 32) as usize
    }

    #[inline(always)]
    pub fn bucket_index(&self, key: u128) -> BucketIndex {
        BucketIndex(self.growth.index(Self::hash(key)) as u32)
    }

    /// Finds the bucket of `key`, and starts loading it.
    #[inline(always)]
    pub fn prefetch(&self, key: u128) -> BucketIndex {
        let bucket_index = self.bucket_index(key);
        self.buckets.prefetch(bucket_index.0 as usize);
        bucket_index
    }

    /// On a miss, the payload is 0.
    #[inline(always)]
    pub fn probe(&self, key: u128, bucket_index: BucketIndex) -> Entry {
        let bucket = self.buckets.get(bucket_index.0 as usize);
        let head = bucket[0].load(Acquire);

        // Choose the entry by its low word alone, and verify the whole key below. If two low words are equal,
        // which is rare, the probe only misses.
        let is_at = |way: usize| bucket[2 + 2 * way].load(Relaxed) == key as u64;
        let way = select_unpredictable(is_at(0), 0, select_unpredictable(is_at(1), 1, 2));
        let stored = key_at(bucket, way);
        let is_hit = (stored ^ key) & Self::KEY_MASK == 0;
        let payload = payload_at(bucket, way);
        let mut found = Entry { key: stored, payload: select_unpredictable(is_hit, payload, 0) };

        // Discard what was read if a writer held the lock at first, or has taken it since.
        fence(Acquire);
        if head & !LOCKED != bucket[0].load(Relaxed) {
            found.payload = 0;
        }
        found
    }

    /// Stores `key`. The function `payload` turns the old payload, which is 0 for a new key, into the new
    /// one.
    #[inline(always)]
    pub fn store(&self, key: u128, payload: impl FnOnce(u32) -> u32) {
        let index = self.growth.index(Self::hash(key));
        let bucket = self.buckets.get(index);
        let mut evicted = false;
        write(
            bucket,
            #[inline(always)]
            |payloads| {
                let own = (0..WAYS).find(|&way| (key_at(bucket, way) ^ key) & Self::KEY_MASK == 0);
                let way = own.unwrap_or_else(|| (0..WAYS).min_by_key(|&way| payloads[way]).unwrap_or(0));
                evicted = own.is_none() && payloads[way] != 0;
                let old = own.map_or(0, |way| payloads[way]);
                payloads[way] = payload(old);
                set_key(bucket, way, key);
            },
        );
        if evicted {
            self.growth.note_eviction(index, |split| self.share_out(&split));
        }
    }

    /// Moves the entries that now belong in a new bucket.
    fn share_out(&self, split: &Split) {
        let old_bucket = self.buckets.get(split.old);
        let new_bucket = self.buckets.get(split.new);
        write(old_bucket, |old_payloads| {
            write(new_bucket, |new_payloads| {
                for way in 0..WAYS {
                    let key = key_at(old_bucket, way);
                    if split.moves(Self::hash(key)) {
                        new_payloads[way] = std::mem::take(&mut old_payloads[way]);
                        set_key(new_bucket, way, key);
                    }
                }
            });
        });
    }
}

/// Lets `change` alter a bucket. If another thread holds the lock, the change is dropped, which a
/// transposition table can afford.
#[inline(always)]
fn write(bucket: &Bucket, change: impl FnOnce(&mut [u32; WAYS])) {
    if bucket[0].fetch_or(LOCKED, Acquire) & LOCKED != 0 {
        return;
    }
    fence(Release);

    let head = bucket[0].load(Relaxed);
    debug_assert!(head & LOCKED != 0);
    let mut payloads = payloads(head, bucket[1].load(Relaxed));
    change(&mut payloads);

    // The next version is even, so storing it releases the lock.
    let version = (head as u32).wrapping_add(1);
    bucket[1].store(u64::from(payloads[2]) << 32 | u64::from(payloads[1]), Relaxed);
    bucket[0].store(u64::from(payloads[0]) << 32 | u64::from(version), Release);
}

#[inline(always)]
fn payloads(head: u64, tail: u64) -> [u32; WAYS] {
    [(head >> 32) as u32, tail as u32, (tail >> 32) as u32]
}

/// Loads one payload without a branch.
#[inline(always)]
fn payload_at(bucket: &Bucket, way: usize) -> u32 {
    // The payloads of ways 0 and 2 are in the high halves of their words.
    let word = bucket[way.min(1)].load(Relaxed);
    (word >> (32 * (!way & 1))) as u32
}

#[inline(always)]
fn key_at(bucket: &Bucket, way: usize) -> u128 {
    u128::from(bucket[3 + 2 * way].load(Relaxed)) << 64 | u128::from(bucket[2 + 2 * way].load(Relaxed))
}

#[inline(always)]
fn set_key(bucket: &Bucket, way: usize, key: u128) {
    bucket[2 + 2 * way].store(key as u64, Relaxed);
    bucket[3 + 2 * way].store((key >> 64) as u64, Relaxed);
}
