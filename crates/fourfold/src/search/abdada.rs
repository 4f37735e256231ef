//! Parallel search by ABDADA (Weill 1996). Every thread searches the whole tree, but postpones a move that
//! another thread is already searching. The threads share their results through the transposition table.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::SCRAMBLER;

/// This is subtracted from the rank of a postponed move, so that the move is tried after all the others.
pub(crate) const DEFERRAL_PENALTY: i32 = 1 << 24;
const SLOTS: usize = 1 << 12;
/// A mark comes from the middle of the hash, and the index of its slot from the top.
const MARK_SHIFT: u32 = 20;
const EMPTY: u32 = 0;

/// The positions that some thread is searching now. They only affect the move order, so a hash collision is
/// harmless.
pub(crate) struct BusyNodes {
    slots: Box<[AtomicU32]>,
}

impl BusyNodes {
    pub fn new() -> Self {
        Self { slots: (0..SLOTS).map(|_| AtomicU32::new(EMPTY)).collect() }
    }

    /// The slot for `key`, and the mark that stands for it there. A mark is odd, and so never `EMPTY`.
    fn slot(&self, key: u64) -> (&AtomicU32, u32) {
        let hash = key.wrapping_mul(SCRAMBLER);
        let index = (hash >> (u64::BITS - SLOTS.ilog2())) as usize;
        let mark = (hash >> MARK_SHIFT) as u32 | 1;
        (&self.slots[index], mark)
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
        let (slot, _) = self.slot(key);
        slot.store(EMPTY, Relaxed);
    }
}
