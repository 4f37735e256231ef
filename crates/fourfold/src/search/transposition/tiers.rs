//! A solver's tables: a small one to start with, and the full one.

use std::sync::OnceLock;

const STARTER_BYTES: usize = 256 << 10;

pub(crate) struct TableTiers<T> {
    bytes: usize,
    make: fn(usize) -> T,
    starter: OnceLock<T>,
    full: OnceLock<T>,
}

impl<T> TableTiers<T> {
    /// `make` gives a table of up to so many bytes.
    pub fn new(bytes: usize, make: fn(usize) -> T) -> Self {
        Self { bytes, make, starter: OnceLock::new(), full: OnceLock::new() }
    }

    /// The table that threads share: the full one once the solver is `uses_full_table`.
    ///
    /// A search scatters its keys, so even a short one would touch every huge page of the full
    /// table, and the system would spend longer clearing them than the search takes.
    pub fn shared(&self, uses_full_table: bool) -> &T {
        if uses_full_table {
            self.full.get_or_init(|| (self.make)(self.bytes))
        } else {
            self.starter.get_or_init(|| (self.make)(self.bytes.min(STARTER_BYTES)))
        }
    }
}
