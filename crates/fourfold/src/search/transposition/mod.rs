//! Transposition tables, which remember the bounds that have been proven for each position.
//!
//! - `packed` fits an entry in one word. It serves Connect Four boards of up to 64 bits.
//! - `wide` stores 128-bit keys, in the buckets of `seqlock`. It serves larger boards, and Dots and Boxes.
//! - `growth` lets both tables start at 8 MiB and grow as they fill.
//! - `tiers` lets a very short search use an even smaller table.
//!
//! Both tables verify the whole key. A key is the whole position, except for a large Dots and Boxes graph, whose
//! key is a 126-bit hash.

mod growth;
pub(crate) mod packed;
pub(crate) mod seqlock;
#[cfg(test)]
mod tests;
pub(crate) mod tiers;
pub(crate) mod wide;

use super::Bounds;

/// A transposition table that threads share. It may forget an entry, but never returns one for a different
/// key.
pub(crate) trait TranspositionTable: Send + Sync + Sized {
    type Key: Copy;

    /// A table of at most `bytes`, or of the smallest size that works.
    fn new(bytes: usize) -> Self;

    /// Starts loading the bucket of `key`, so that a later `probe` does not wait for memory.
    fn prefetch(&self, key: Self::Key);

    /// The bounds stored for `key`. On a miss, they are wider than any score.
    fn probe(&self, key: Self::Key) -> Bounds;

    /// Intersects `bounds` with those stored for `key`. A full bucket replaces the entry that took the fewest
    /// `nodes` to prove.
    fn store(&self, key: Self::Key, bounds: Bounds, nodes: u64);
}
