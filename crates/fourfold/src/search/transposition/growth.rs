//! Lets a table start on a part of its memory, and grow when entries are being evicted. A small table is faster,
//! because it misses the cache less and has fewer pages to clear.
//!
//! The table grows by linear hashing (Litwin 1980). The low bits of a hash choose its bucket, and each new bucket
//! takes over half the keys of one old bucket:
//!
//! ```text
//! 4 buckets   00    01    10   11
//! 6 buckets   000   001   10   11   100   101      100 is split from 00, and 101 from 01
//! ```
//!
//! A thread that races with the growth can only miss an entry.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The memory that is in use at first.
const FIRST_BYTES: usize = 8 << 20;
/// An eviction from one bucket in every `SAMPLING` adds `STEP` buckets to the table.
const SAMPLING: usize = 64;
const STEP: usize = 2 * SAMPLING;

/// How many of a table's buckets are in use.
pub(super) struct Growth {
    in_use: AtomicUsize,
    capacity: usize,
}

/// A new bucket, and the old one whose keys it shares.
pub(super) struct Split {
    pub old: usize,
    pub new: usize,
}

impl Split {
    /// Whether a key of the old bucket, with this `hash`, now belongs in the new one.
    pub fn moves(&self, hash: usize) -> bool {
        hash & (self.new - self.old) != 0
    }
}

impl Growth {
    /// The start of a table that has room for `capacity` buckets of `bucket_bytes` each.
    pub fn new(capacity: usize, bucket_bytes: usize) -> Self {
        Self { in_use: AtomicUsize::new(capacity.min(FIRST_BYTES / bucket_bytes)), capacity }
    }

    /// The bucket for a hash.
    #[inline(always)]
    pub fn index(&self, hash: usize) -> usize {
        let len = self.in_use.load(Relaxed);
        let mask = usize::MAX >> (len | 1).leading_zeros();
        // A bucket that is not in use yet has its keys in the one that it will be split from.
        let index = select_unpredictable(hash & mask < len, hash & mask, hash & (mask >> 1));
        debug_assert!(index < len);
        index
    }

    /// Notes an eviction from the bucket at `index`. If the table grows, `split` must share out the keys.
    #[inline(always)]
    pub fn note_eviction(&self, index: usize, split: impl Fn(Split)) {
        if index.is_multiple_of(SAMPLING) {
            self.grow(split);
        }
    }

    #[cold]
    fn grow(&self, split: impl Fn(Split)) {
        let grown = |len: usize| (len + STEP).min(self.capacity);
        let unless_full = |len: usize| if len < self.capacity { Some(grown(len)) } else { None };
        let Ok(old_len) = self.in_use.fetch_update(Relaxed, Relaxed, unless_full) else { return };

        for new in old_len..grown(old_len) {
            let old = new - (1 << new.ilog2());
            split(Split { old, new });
        }
    }
}
