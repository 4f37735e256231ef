//! A table that stores whole 128-bit keys, each with its bounds and the work that they took.

use super::seqlock::{Place, Slots};
use super::{Bounds, Table};

const SCORE_BITS: u32 = 13;
/// Each bound is stored as its distance from this, so that an unused entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);

pub(crate) struct WideTable {
    slots: Slots<128>,
}

#[inline(always)]
fn unpack(payload: u32) -> Bounds {
    let field = |shift: u32| (payload >> shift & ((1 << SCORE_BITS) - 1)) as i32;
    Bounds::new(field(0) - BIAS, BIAS - field(SCORE_BITS))
}

impl WideTable {
    /// `prefetch`, for a caller that keeps the place for `get_at`.
    #[inline(always)]
    pub fn locate(&self, key: u128) -> Place {
        self.slots.prefetch(key)
    }

    #[inline(always)]
    pub fn get_at(&self, key: u128, place: Place) -> Bounds {
        unpack(self.slots.get(key, place).payload)
    }
}

impl Table for WideTable {
    type Key = u128;

    fn new(bytes: usize) -> Self {
        Self { slots: Slots::new(bytes) }
    }

    #[inline(always)]
    fn prefetch(&self, key: u128) {
        self.slots.prefetch(key);
    }

    #[inline(always)]
    fn get(&self, key: u128) -> Bounds {
        self.get_at(key, self.slots.place(key))
    }

    #[inline(always)]
    fn put(&self, key: u128, bounds: Bounds, nodes: u64) {
        self.slots.put(
            key,
            #[inline(always)]
            |old| {
                let bounds = bounds.meet(Bounds::new(1 - BIAS, BIAS - 1)).meet(unpack(old));
                let work = (nodes | 1).ilog2().max(old >> (2 * SCORE_BITS));
                let field = |score: i32| (score + BIAS) as u32;
                (work << SCORE_BITS | field(-bounds.upper())) << SCORE_BITS | field(bounds.lower())
            },
        );
    }
}
