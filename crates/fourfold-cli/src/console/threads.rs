//! Starts threads. Use this in place of `std::thread::spawn`, which panics if the system refuses.

use std::thread::{Builder, JoinHandle};

use anyhow::{Context, Result};

pub const CANNOT_START: &str = "cannot start a thread, perhaps because of a limit on memory or processes";

pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<JoinHandle<T>> {
    Builder::new().spawn(work).context(CANNOT_START)
}
