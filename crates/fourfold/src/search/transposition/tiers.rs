//! Two sizes of table: a small one for a solver's first nodes, and the full one after that.

use std::sync::OnceLock;

const STARTER_BYTES: usize = 256 << 10;

pub(crate) struct TableTiers<T> {
    bytes: usize,
    make: fn(usize) -> T,
    starter: OnceLock<T>,
    full: OnceLock<T>,
}

impl<T> TableTiers<T> {
    /// `make` builds a table within a given number of bytes.
    pub fn new(bytes: usize, make: fn(usize) -> T) -> Self {
        Self { bytes, make, starter: OnceLock::new(), full: OnceLock::new() }
    }

    /// The table that the threads share.
    ///
    /// Keys are scattered, so even a short search would touch every huge page of the full table. The system
    /// would then spend longer clearing those pages than the search takes.
    pub fn shared(&self, uses_full_table: bool) -> &T {
        if uses_full_table {
            self.full.get_or_init(|| (self.make)(self.bytes))
        } else {
            self.starter.get_or_init(|| (self.make)(self.bytes.min(STARTER_BYTES)))
        }
    }
}
