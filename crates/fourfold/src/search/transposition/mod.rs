//! Transposition tables.

pub(crate) mod packed;
pub(crate) mod seqlock;
#[cfg(test)]
mod tests;
pub(crate) mod tiers;
pub(crate) mod wide;

use super::Bounds;

/// A store of proven bounds that threads share. It may forget, but a hit is always the same key.
pub(crate) trait TranspositionTable: Send + Sync + Sized {
    /// What names a position.
    type Key: Copy;

    /// A table of at most `bytes`, or of the smallest size that works.
    fn new(bytes: usize) -> Self;

    /// Starts loading the bucket of `key`, so that a later `probe` does not wait for memory.
    fn prefetch(&self, key: Self::Key);

    /// What is known about `key`: on a miss, bounds wider than any score.
    fn probe(&self, key: Self::Key) -> Bounds;

    /// Adds `bounds` to what is known about `key`. Entries that took the fewest `nodes` go first.
    fn store(&self, key: Self::Key, bounds: Bounds, nodes: u64);
}
