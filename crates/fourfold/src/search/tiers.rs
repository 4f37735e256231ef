//! A solver's tables: a small one to start with, and the full one.

use std::sync::OnceLock;

use super::Table;

const STARTER_BYTES: usize = 256 << 10;

pub(crate) struct Tiers<T> {
    bytes: usize,
    starter: OnceLock<T>,
    full: OnceLock<T>,
}

impl<T: Table> Tiers<T> {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, starter: OnceLock::new(), full: OnceLock::new() }
    }

    /// The table that threads share: the full one once the solver is `warm`.
    ///
    /// A search scatters its keys, so even a short one would touch every huge page of the full
    /// table, and the system would spend longer clearing them than the search takes.
    pub fn shared(&self, warm: bool) -> &T {
        if warm {
            self.full.get_or_init(|| T::new(self.bytes))
        } else {
            self.starter.get_or_init(|| T::new(self.bytes.min(STARTER_BYTES)))
        }
    }
}
