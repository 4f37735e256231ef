//! A table that stores whole 128-bit keys, three to a cache line.
//!
//! ```text
//! word 0, 1:  a 32-bit version, then 32 bits of bounds and work for each entry
//! word 2..8:  the three keys
//! ```
//!
//! An entry spans several words, so each bucket is a sequence lock: a writer makes the version odd
//! while it works, and a reader drops what it read if the version was odd or has moved.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::Table;
use crate::platform::Buckets;
use crate::search::Bounds;

const WAYS: usize = 3;
const SCORE_BITS: u32 = 13;
/// Each bound is stored as its distance from this, so that an unused entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);

pub(crate) struct WideTable {
    buckets: Buckets<8>,
}

impl WideTable {
    #[inline(always)]
    fn index(&self, key: u128) -> usize {
        let low = (key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (low ^ low >> 32 ^ (key >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        self.buckets.index_of(hash)
    }
}

#[inline(always)]
fn payloads(head: u64, tail: u64) -> [u32; WAYS] {
    [(head >> 32) as u32, tail as u32, (tail >> 32) as u32]
}

#[inline(always)]
fn holds(bucket: &[AtomicU64; 8], way: usize, key: u128) -> bool {
    (bucket[2 + 2 * way].load(Relaxed) == key as u64) & (bucket[3 + 2 * way].load(Relaxed) == (key >> 64) as u64)
}

#[inline(always)]
fn unpack(payload: u32) -> Bounds {
    let field = |shift: u32| (payload >> shift & ((1 << SCORE_BITS) - 1)) as i32;
    Bounds::new(field(0) - BIAS, BIAS - field(SCORE_BITS))
}

impl Table for WideTable {
    type Key = u128;

    fn new(bytes: usize) -> Self {
        Self { buckets: Buckets::new(bytes / size_of::<[AtomicU64; 8]>(), 1) }
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        self.buckets.prefetch(self.index(key));
    }

    #[inline(always)]
    fn get(&self, key: u128) -> Bounds {
        let bucket = self.buckets.get(self.index(key));
        let head = bucket[0].load(Acquire);
        let mut found = 0;
        for (way, payload) in payloads(head, bucket[1].load(Relaxed)).into_iter().enumerate() {
            found |= std::hint::select_unpredictable(holds(bucket, way, key), payload, 0);
        }
        fence(Acquire);
        unpack(if head & 1 == 0 && bucket[0].load(Relaxed) == head { found } else { 0 })
    }

    #[inline(always)]
    fn put(&self, key: u128, bounds: Bounds, nodes: u64) {
        let bucket = self.buckets.get(self.index(key));
        let head = bucket[0].fetch_or(1, Acquire);
        if head & 1 == 1 {
            return; // Another thread is writing here, and a table may forget.
        }
        fence(Release);
        let mut payloads = payloads(head, bucket[1].load(Relaxed));
        let mut bounds = bounds.meet(Bounds::new(1 - BIAS, BIAS - 1));
        let mut work = (nodes | 1).ilog2();
        let way = match (0..WAYS).find(|&way| holds(bucket, way, key) && payloads[way] != 0) {
            Some(way) => {
                bounds = bounds.meet(unpack(payloads[way]));
                work = work.max(payloads[way] >> (2 * SCORE_BITS));
                way
            }
            None => (0..WAYS).min_by_key(|&way| payloads[way]).unwrap_or(0),
        };
        let field = |score: i32| (score + BIAS) as u32;
        payloads[way] = (work << SCORE_BITS | field(-bounds.upper())) << SCORE_BITS | field(bounds.lower());
        bucket[2 + 2 * way].store(key as u64, Relaxed);
        bucket[3 + 2 * way].store((key >> 64) as u64, Relaxed);
        bucket[1].store(u64::from(payloads[2]) << 32 | u64::from(payloads[1]), Relaxed);
        let version = (head as u32).wrapping_add(2);
        bucket[0].store(u64::from(payloads[0]) << 32 | u64::from(version), Release);
    }
}
