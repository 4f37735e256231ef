//! How threads share one search: each walks the whole tree, and puts off a move that another is
//! already inside (ABDADA, Weill 1996). Results travel through the table.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Taken off the rank of a move, it puts it behind all that were not put off.
pub(crate) const PUT_OFF_PENALTY: i32 = 1 << 24;
const SLOTS: usize = 1 << 12;

/// The positions that some thread is searching now. It only steers, so a collision is harmless.
pub struct Crew {
    busy: Box<[AtomicU32]>,
}

impl Crew {
    pub(crate) fn new() -> Self {
        Self { busy: (0..SLOTS).map(|_| AtomicU32::new(0)).collect() }
    }

    fn slot(&self, key: u64) -> (&AtomicU32, u32) {
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (&self.busy[(hash >> (64 - SLOTS.ilog2())) as usize], (hash >> 20) as u32 | 1)
    }

    pub(crate) fn is_busy(&self, key: u64) -> bool {
        let (slot, mark) = self.slot(key);
        slot.load(Relaxed) == mark
    }

    pub(crate) fn enter(&self, key: u64) {
        let (slot, mark) = self.slot(key);
        slot.store(mark, Relaxed);
    }

    pub(crate) fn leave(&self, key: u64) {
        self.slot(key).0.store(0, Relaxed);
    }
}
