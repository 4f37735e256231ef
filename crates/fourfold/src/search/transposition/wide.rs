//! A transposition table that stores whole 128-bit keys. The payload of an entry is:
//!
//! ```text
//! 31     26 25      13 12       0
//! [ work  ] [  upper ] [  lower ]      work = log2(nodes searched)
//! ```

use super::seqlock::{BucketIndex, SeqlockTable};
use super::{Bounds, TranspositionTable};

const SCORE_BITS: u32 = 13;
const WORK_SHIFT: u32 = 2 * SCORE_BITS;
/// The bounds are stored as distances from -BIAS and BIAS, so that a zeroed entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);

pub(crate) struct WideTable {
    table: SeqlockTable<128>,
}

#[inline(always)]
fn pack(bounds: Bounds, work: u32) -> u32 {
    let bounds = bounds.intersect(Bounds::new(1 - BIAS, BIAS - 1));
    let upper = (BIAS - bounds.upper()) as u32;
    let lower = (bounds.lower() + BIAS) as u32;
    work << WORK_SHIFT | upper << SCORE_BITS | lower
}

#[inline(always)]
fn unpack(payload: u32) -> Bounds {
    let field = |shift: u32| (payload >> shift & ((1 << SCORE_BITS) - 1)) as i32;
    Bounds::new(field(0) - BIAS, BIAS - field(SCORE_BITS))
}

impl WideTable {
    /// Starts loading the bucket of `key`, and returns its index for `probe_at`.
    #[inline(always)]
    pub fn locate(&self, key: u128) -> BucketIndex {
        self.table.prefetch(key)
    }

    #[inline(always)]
    pub fn probe_at(&self, key: u128, bucket_index: BucketIndex) -> Bounds {
        unpack(self.table.probe(key, bucket_index).payload)
    }
}

impl TranspositionTable for WideTable {
    type Key = u128;

    fn new(bytes: usize) -> Self {
        Self { table: SeqlockTable::new(bytes) }
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        self.table.prefetch(key);
    }

    #[inline(always)]
    fn probe(&self, key: u128) -> Bounds {
        self.probe_at(key, self.table.bucket_index(key))
    }

    #[inline(always)]
    fn store(&self, key: u128, bounds: Bounds, nodes: u64) {
        self.table.store(
            key,
            #[inline(always)]
            |old| {
                let work = (nodes | 1).ilog2().max(old >> WORK_SHIFT);
                pack(bounds.intersect(unpack(old)), work)
            },
        );
    }
}
