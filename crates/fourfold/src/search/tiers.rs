//! A solver's tables: the full one, and small ones that stay in a processor's cache.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::Table;

const STARTER_BYTES: usize = 256 << 10;
const PRIVATE_BYTES: usize = 256 << 10;

pub(crate) struct Tiers<T> {
    bytes: usize,
    starter: OnceLock<T>,
    full: OnceLock<T>,
    private: Mutex<Vec<T>>,
}

impl<T: Table> Tiers<T> {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, starter: OnceLock::new(), full: OnceLock::new(), private: Mutex::default() }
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

    /// Lends `work` a small table that no other thread is using, for positions that are searched
    /// again sooner than they are fetched from main memory.
    pub fn with_private<R>(&self, work: impl FnOnce(&T) -> R) -> R {
        let pool = || self.private.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = pool().pop();
        let table = spare.unwrap_or_else(|| T::for_recent(self.bytes.min(PRIVATE_BYTES)));
        let result = work(&table);
        pool().push(table);
        result
    }
}
