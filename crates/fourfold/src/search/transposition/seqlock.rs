//! A hash table of 160-bit entries that threads share. A bucket is one cache line with three entries.
//!
//! ```text
//! words 0 and 1:  a 32-bit version, then a 32-bit payload for each entry
//! words 2 to 7:   a 128-bit key for each entry
//! ```
//!
//! An entry takes more than one word, so each bucket has a sequence lock. A writer makes the version odd
//! while it writes, and a reader discards what it read if the version was odd or has changed.
//!
//! A small table is faster, because it misses the cache less and has fewer pages to clear. So the table
//! starts on a part of its memory, and grows when entries are being evicted. It grows by linear hashing
//! (Litwin 1980), in which each new bucket takes over half the keys of one old bucket. A thread that races
//! with the growth can only miss an entry.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize, fence};

use crate::platform::Buckets;

const WAYS: usize = 3;
/// The buckets that are in use at first.
const FIRST_BUCKETS: usize = 1 << 17;
/// An eviction from one bucket in every `SAMPLING` adds `GROWTH` buckets to the table.
const SAMPLING: usize = 64;
const GROWTH: usize = 2 * SAMPLING;

type Bucket = [AtomicU64; 8];

/// Only the low `KEY_BITS` of a key identify its entry. The caller can store data in the bits above them.
pub(crate) struct SeqlockTable<const KEY_BITS: u32> {
    buckets: Buckets<8>,
    in_use: AtomicUsize,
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
        Self { in_use: AtomicUsize::new(buckets.len().min(FIRST_BUCKETS)), buckets }
    }

    /// The bucket of `key`, among the first `len`.
    #[inline(always)]
    fn index(key: u128, len: usize) -> usize {
        let key = key & Self::KEY_MASK;
        let folded = (key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (key >> 64) as u64;
        let hash = ((folded ^ folded >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as usize;
        let mask = usize::MAX >> (len | 1).leading_zeros();
        select_unpredictable(hash & mask < len, hash & mask, hash & mask >> 1)
    }

    #[inline(always)]
    pub fn bucket_index(&self, key: u128) -> BucketIndex {
        BucketIndex(Self::index(key, self.in_use.load(Relaxed)) as u32)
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
        let payload = (bucket[way.min(1)].load(Relaxed) >> (32 * (!way & 1))) as u32;
        let mut found =
            Entry { key: stored, payload: select_unpredictable((stored ^ key) & Self::KEY_MASK == 0, payload, 0) };
        fence(Acquire);
        if head & !1 != bucket[0].load(Relaxed) {
            found.payload = 0;
        }
        found
    }

    /// Stores `key`. The function `payload` turns the old payload, which is 0 for a new key, into the new
    /// one.
    #[inline(always)]
    pub fn store(&self, key: u128, payload: impl FnOnce(u32) -> u32) {
        let index = Self::index(key, self.in_use.load(Relaxed));
        let (bucket, mut evicted) = (self.buckets.get(index), false);
        write(
            bucket,
            #[inline(always)]
            |payloads| {
                let own = (0..WAYS).find(|&way| (key_at(bucket, way) ^ key) & Self::KEY_MASK == 0);
                let way = own.unwrap_or_else(|| (0..WAYS).min_by_key(|&way| payloads[way]).unwrap_or(0));
                evicted = own.is_none() && payloads[way] != 0;
                payloads[way] = payload(own.map_or(0, |way| payloads[way]));
                set_key(bucket, way, key);
            },
        );
        if evicted & index.is_multiple_of(SAMPLING) {
            self.grow();
        }
    }

    /// Adds buckets, and moves into each the keys that now hash to it.
    #[cold]
    fn grow(&self) {
        let grown = |len: usize| (len + GROWTH).min(self.buckets.len());
        let Ok(len) = self.in_use.fetch_update(Relaxed, Relaxed, |len| Some(grown(len)).filter(|&more| more > len))
        else {
            return;
        };
        for new in len..grown(len) {
            let (old_bucket, new_bucket) = (self.buckets.get(new - (1 << new.ilog2())), self.buckets.get(new));
            write(old_bucket, |old_payloads| {
                write(new_bucket, |new_payloads| {
                    for way in 0..WAYS {
                        let key = key_at(old_bucket, way);
                        if Self::index(key, new + 1) == new {
                            new_payloads[way] = std::mem::take(&mut old_payloads[way]);
                            set_key(new_bucket, way, key);
                        }
                    }
                });
            });
        }
    }
}

/// Lets `change` alter a bucket. If another thread holds the lock, the change is dropped, which a
/// transposition table can afford.
#[inline(always)]
fn write(bucket: &Bucket, change: impl FnOnce(&mut [u32; WAYS])) {
    if bucket[0].fetch_or(1, Acquire) & 1 == 1 {
        return;
    }
    fence(Release);
    let head = bucket[0].load(Relaxed);
    let mut payloads = payloads(head, bucket[1].load(Relaxed));
    change(&mut payloads);
    bucket[1].store(u64::from(payloads[2]) << 32 | u64::from(payloads[1]), Relaxed);
    bucket[0].store(u64::from(payloads[0]) << 32 | u64::from((head as u32).wrapping_add(1)), Release);
}

#[inline(always)]
fn payloads(head: u64, tail: u64) -> [u32; WAYS] {
    [(head >> 32) as u32, tail as u32, (tail >> 32) as u32]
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
