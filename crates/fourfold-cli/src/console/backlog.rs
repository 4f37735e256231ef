//! Backpressure: blocks a thread while too many bytes of its output are waiting to be consumed.

use std::sync::{Condvar, Mutex, PoisonError};

/// A count of bytes that are waiting.
#[derive(Default)]
pub struct Backlog {
    bytes: Mutex<usize>,
    shrunk: Condvar,
}

impl Backlog {
    const MOST_BYTES: usize = 2 << 20;

    pub fn wait_for_room(&self) {
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.shrunk.wait_while(bytes, |bytes| *bytes > Self::MOST_BYTES));
    }

    pub fn add(&self, bytes: usize) {
        *self.bytes.lock().unwrap_or_else(PoisonError::into_inner) += bytes;
    }

    pub fn remove(&self, removed: usize) {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        if *bytes > Self::MOST_BYTES {
            self.shrunk.notify_all();
        }
        *bytes -= removed;
    }
}
