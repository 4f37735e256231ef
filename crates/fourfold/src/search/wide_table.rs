//! A table that stores whole 128-bit keys, three to a cache line.
//!
//! ```text
//! word 0, 1:  a 32-bit version, then 32 bits of bounds and work for each entry
//! word 2..8:  the three keys
//! ```
//!
//! An entry spans several words, so each bucket is a sequence lock: a writer makes the version odd
//! while it works, and a reader drops what it read if the version was odd or has moved.
//!
//! A small table is quicker to reach and to clear, so this one starts on a part of its memory, and
//! grows whenever entries crowd each other out. It does so by linear hashing (Litwin 1980): each new
//! bucket takes over half the keys of an old one. A thread that races with that only misses an entry.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize, fence};

use super::Table;
use crate::platform::Buckets;
use crate::search::Bounds;

const WAYS: usize = 3;
const SCORE_BITS: u32 = 13;
/// Each bound is stored as its distance from this, so that an unused entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);
/// The buckets that are in use at first.
const FIRST_BUCKETS: usize = 1 << 17;
/// One bucket in so many makes the table grow when it is crowded, by `GROWTH` buckets.
const SAMPLING: usize = 32;
const GROWTH: usize = 4 * SAMPLING;

type Bucket = [AtomicU64; 8];

pub(crate) struct WideTable {
    buckets: Buckets<8>,
    in_use: AtomicUsize,
}

/// The bucket of `key`, among the first `len`.
#[inline(always)]
fn index(key: u128, len: usize) -> usize {
    let low = (key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let hash = ((low ^ low >> 32 ^ (key >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as usize;
    let mask = usize::MAX >> (len | 1).leading_zeros();
    std::hint::select_unpredictable(hash & mask < len, hash & mask, hash & mask >> 1)
}

/// The table at its present size, for a few look-ups in a row.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    buckets: &'a Buckets<8>,
    len: usize,
}

impl Snapshot<'_> {
    #[inline(always)]
    pub fn prefetch(self, key: u128) {
        self.buckets.prefetch(index(key, self.len));
    }

    #[inline(always)]
    pub fn get(self, key: u128) -> Bounds {
        let bucket = self.buckets.get(index(key, self.len));
        let head = bucket[0].load(Acquire);
        let mut found = 0;
        for (way, payload) in payloads(head, bucket[1].load(Relaxed)).into_iter().enumerate() {
            found |= std::hint::select_unpredictable(key_at(bucket, way) == key, payload, 0);
        }
        fence(Acquire);
        unpack(if head & !1 == bucket[0].load(Relaxed) { found } else { 0 })
    }
}

impl WideTable {
    #[inline(always)]
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot { buckets: &self.buckets, len: self.in_use.load(Relaxed) }
    }

    /// Adds buckets, and moves to each the keys that are now its own.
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
                        if index(key, new + 1) == new {
                            new_payloads[way] = std::mem::take(&mut old_payloads[way]);
                            set_key(new_bucket, way, key);
                        }
                    }
                });
            });
        }
    }
}

/// Lets `change` alter a bucket, unless another thread is at it: a table may forget.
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

#[inline(always)]
fn unpack(payload: u32) -> Bounds {
    let field = |shift: u32| (payload >> shift & ((1 << SCORE_BITS) - 1)) as i32;
    Bounds::new(field(0) - BIAS, BIAS - field(SCORE_BITS))
}

impl Table for WideTable {
    type Key = u128;

    fn new(bytes: usize) -> Self {
        let buckets = Buckets::new(bytes / size_of::<Bucket>(), 1);
        Self { in_use: AtomicUsize::new(buckets.len().min(FIRST_BUCKETS)), buckets }
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        self.snapshot().prefetch(key);
    }

    #[inline(always)]
    fn get(&self, key: u128) -> Bounds {
        self.snapshot().get(key)
    }

    #[inline(always)]
    fn put(&self, key: u128, bounds: Bounds, nodes: u64) {
        let index = index(key, self.in_use.load(Relaxed));
        let (bucket, mut crowded) = (self.buckets.get(index), false);
        write(
            bucket,
            #[inline(always)]
            |payloads| {
                let mut bounds = bounds.meet(Bounds::new(1 - BIAS, BIAS - 1));
                let mut work = (nodes | 1).ilog2();
                let way = match (0..WAYS).find(|&way| key_at(bucket, way) == key && payloads[way] != 0) {
                    Some(way) => {
                        bounds = bounds.meet(unpack(payloads[way]));
                        work = work.max(payloads[way] >> (2 * SCORE_BITS));
                        way
                    }
                    None => {
                        let way = (0..WAYS).min_by_key(|&way| payloads[way]).unwrap_or(0);
                        crowded = payloads[way] != 0;
                        way
                    }
                };
                let field = |score: i32| (score + BIAS) as u32;
                payloads[way] = (work << SCORE_BITS | field(-bounds.upper())) << SCORE_BITS | field(bounds.lower());
                set_key(bucket, way, key);
            },
        );
        if crowded & index.is_multiple_of(SAMPLING) {
            self.grow();
        }
    }
}
