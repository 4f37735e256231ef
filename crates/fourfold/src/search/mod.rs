//! What both search kernels stand on: tables, memory, and the means to stop and to share work.

pub(crate) mod abdada;
mod bit_set;
pub(crate) mod book_file;
mod bounds;
pub(crate) mod packed_table;
mod searcher;
mod settings;
pub(crate) mod slots;
#[cfg(test)]
mod tests;
pub(crate) mod tiers;
pub(crate) mod wide_table;
pub(crate) mod worker;

pub(crate) use bit_set::members;
pub use bounds::{Bounds, Outcome};
pub(crate) use searcher::Searcher;
pub use settings::{Level, Settings};

/// A store of proven bounds that threads share. It may forget, but a hit is always the same key.
pub(crate) trait Table: Send + Sync + Sized {
    /// What names a position.
    type Key: Copy;

    /// A table of at most `bytes`, or of the smallest size that works.
    fn new(bytes: usize) -> Self;

    /// Starts loading the bucket of `key`, so that a later `get` does not wait for memory.
    fn prefetch(&self, key: Self::Key);

    /// What is known about `key`: on a miss, bounds wider than any score.
    fn get(&self, key: Self::Key) -> Bounds;

    /// Adds `bounds` to what is known about `key`. Entries that took the fewest `nodes` go first.
    fn put(&self, key: Self::Key, bounds: Bounds, nodes: u64);
}
