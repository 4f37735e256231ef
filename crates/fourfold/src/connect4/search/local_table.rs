//! One thread's transposition table for late positions. Searching such a position again is faster than
//! fetching it from main memory, so this table is small enough to stay in the processor's cache. A new entry
//! always replaces the old one.
//!
//! ```text
//! 63                         14 13     7 6      0
//! [ low bits of the key       ] [ upper ] [ lower ]      a double-word key has its high half in a second word
//! ```
//!
//! The key is first scrambled by a bijection. Its top bits are the entry's index and the rest are stored, so
//! the two together identify the whole key.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use super::word::Word;
use crate::search::{Bounds, SCRAMBLER};

const WORDS: usize = 1 << BITS;
const BITS: u32 = 15;
const SCORE_BITS: u32 = 7;
const SCORE_MASK: i32 = (1 << SCORE_BITS) - 1;
/// The bounds are stored as distances from -BIAS and BIAS, so that a zeroed entry says nothing.
const BIAS: i32 = 1 << (SCORE_BITS - 1);

pub(super) struct LocalTable<W> {
    words: Box<[u64; WORDS]>,
    key: PhantomData<W>,
}

/// Where a key's entry goes, and what identifies it there.
struct Place {
    /// The index of the entry's first word.
    at: usize,
    /// The first word, without the bounds.
    stored: u64,
    /// The second word, which only a double-word key has.
    high: u64,
}

impl<W: Word> LocalTable<W> {
    const IS_DOUBLE: bool = size_of::<W>() > size_of::<u64>();
    const INDEX_BITS: u32 = BITS - Self::IS_DOUBLE as u32;

    pub fn new() -> Self {
        const { assert!(Self::INDEX_BITS >= 2 * SCORE_BITS) };
        // Going through `vec!` keeps the array off the stack, and lets the system zero it lazily.
        let words = vec![0; WORDS].try_into().expect("the lengths are equal");
        Self { words, key: PhantomData }
    }

    #[inline(always)]
    fn locate(key: W) -> Place {
        let (low, high) = key.halves();
        // Multiplying by an odd number is a bijection on `low`, and `high` is stored in full.
        let scrambled = (low ^ high.wrapping_mul(SCRAMBLER)).wrapping_mul(SCRAMBLER);
        let index = (scrambled >> (u64::BITS - Self::INDEX_BITS)) as usize;
        let at = if Self::IS_DOUBLE { 2 * index } else { index };
        Place { at, stored: scrambled << Self::INDEX_BITS, high }
    }

    /// The bounds stored for `key`. On a miss, they are wider than any score.
    #[inline(always)]
    pub fn probe(&self, key: W) -> Bounds {
        let Place { at, stored, high } = Self::locate(key);
        // If the key matches, this leaves only the bounds.
        let fields = self.words[at] ^ stored;
        let is_hit = (fields >> (2 * SCORE_BITS) == 0) & (!Self::IS_DOUBLE || self.words[at + 1] == high);
        let fields = select_unpredictable(is_hit, fields as i32, 0);
        Bounds::new((fields & SCORE_MASK) - BIAS, BIAS - (fields >> SCORE_BITS))
    }

    #[inline(always)]
    pub fn store(&mut self, key: W, bounds: Bounds) {
        let Place { at, stored, high } = Self::locate(key);
        let bounds = bounds.intersect(Bounds::new(-BIAS, BIAS));
        let upper = BIAS - bounds.upper();
        let lower = bounds.lower() + BIAS;
        debug_assert!(upper <= SCORE_MASK && lower <= SCORE_MASK, "a bound would spill into the next field");
        self.words[at] = stored | (upper << SCORE_BITS | lower) as u64;
        if Self::IS_DOUBLE {
            self.words[at + 1] = high;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::double_word::DoubleWord;
    use super::*;

    fn tells_keys_apart<W: Word>(bits: u32) {
        let mut table = LocalTable::<W>::new();
        for (score, index) in (-62..=62).zip(0u128..) {
            let key = index.wrapping_mul(0xBF58_476D_1CE4_E5B9_94D0_49BB_1331_11EB);
            table.store(W::of(key), Bounds::exactly(score));
            assert_eq!(table.probe(W::of(key)).score(), Some(score));
            // With the inverse of the scrambler, keys also differ in one bit once they are scrambled.
            for other in (0..bits).flat_map(|bit| [key ^ 1 << bit, key.wrapping_add(0xF1DE_83E1_9937_733D << bit)]) {
                assert_eq!(table.probe(W::of(other)), Bounds::new(-BIAS, BIAS));
            }
        }
    }

    #[test]
    fn keys_that_differ_in_one_bit_are_told_apart() {
        tells_keys_apart::<u64>(64);
        tells_keys_apart::<DoubleWord>(128);
    }
}
