//! A transposition table with one word for each entry. Keys have `KEY_BITS` bits, either 56 or 64, and scores
//! run from -31 to 31.
//!
//! ```text
//! 63     60 59    54 53    48 47                      0
//! [ work  ] [ upper ] [ lower ] [ low bits of the key ]      work = log4(nodes searched)
//! ```
//!
//! The key is first scrambled by a bijection. The entry stores its low 48 bits, and its remaining bits select
//! a range of buckets. So an entry and its place together identify the whole key. An entry is one atomic
//! word, which means that a thread can overwrite another's entry but never read half of one.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::TranspositionTable;
use crate::platform::Buckets;
use crate::search::Bounds;

const STORED_BITS: u32 = 48;
const STORED: u64 = (1 << STORED_BITS) - 1;
const WORK_SHIFT: u32 = 60;
const SCRAMBLER: u64 = 0x9E37_79B9_7F4A_7C15;
const WAYS: usize = 4;
/// The bounds are stored as distances from -BIAS and BIAS, so that a zeroed entry says nothing.
const BIAS: i32 = 32;

pub(crate) struct PackedTable<const KEY_BITS: u32> {
    buckets: Buckets<WAYS>,
}

impl<const KEY_BITS: u32> PackedTable<KEY_BITS> {
    const RUNS: usize = 1 << (KEY_BITS - STORED_BITS);

    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u64) {
        // The tests enable this feature.
        assert!(!cfg!(feature = "workshop") || key.leading_zeros() >= 64 - KEY_BITS);
        // Multiplying by an odd number is a bijection modulo 2^KEY_BITS. The shift moves those bits to the
        // top.
        let scrambled = key.wrapping_mul(SCRAMBLER << (64 - KEY_BITS));
        (self.buckets.index_of(scrambled), scrambled >> (64 - KEY_BITS) & STORED)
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
        Self { buckets: Buckets::new(bytes / size_of::<[AtomicU64; WAYS]>(), Self::RUNS) }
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
    }
}
