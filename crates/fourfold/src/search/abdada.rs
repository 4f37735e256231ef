//! Parallel search by ABDADA (Weill 1996). Every thread searches the whole tree, but postpones a move that
//! another thread is already searching. The threads share their results through the transposition table.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// This is subtracted from the rank of a postponed move, so that the move is tried after all the others.
pub(crate) const DEFERRAL_PENALTY: i32 = 1 << 24;
const SLOTS: usize = 1 << 12;

/// The positions that some thread is searching now. They only affect the move order, so a hash collision is
/// harmless.
pub(crate) struct BusyNodes {
    slots: Box<[AtomicU32]>,
}

impl BusyNodes {
    pub fn new() -> Self {
        Self { slots: (0..SLOTS).map(|_| AtomicU32::new(0)).collect() }
    }

    fn slot(&self, key: u64) -> (&AtomicU32, u32) {
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (&self.slots[(hash >> (64 - SLOTS.ilog2())) as usize], (hash >> 20) as u32 | 1)
    }

    pub fn contains(&self, key: u64) -> bool {
        let (slot, mark) = self.slot(key);
        slot.load(Relaxed) == mark
    }

    pub fn enter(&self, key: u64) {
        let (slot, mark) = self.slot(key);
        slot.store(mark, Relaxed);
    }

    pub fn leave(&self, key: u64) {
        self.slot(key).0.store(0, Relaxed);
    }
}
