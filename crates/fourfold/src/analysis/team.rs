//! What the threads of one parallel search share. They all run the same search (ABDADA), and the first to finish
//! gives the result.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::platform::threads::SetOnDrop;
use crate::search::abdada::BusyNodes;
use crate::search::worker::{Stopped, Worker};

pub(super) struct Team {
    pub busy: BusyNodes,
    /// This is set as soon as any thread has finished or has been stopped.
    finished: AtomicBool,
    result: OnceLock<i32>,
    helper_nodes: AtomicU64,
}

impl Team {
    pub fn new() -> Self {
        Self {
            busy: BusyNodes::new(),
            finished: AtomicBool::new(false),
            result: OnceLock::new(),
            helper_nodes: AtomicU64::new(0),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    /// The nodes that the helper threads have counted so far.
    pub fn helper_nodes(&self) -> u64 {
        self.helper_nodes.load(Relaxed)
    }

    /// Runs `search` on a helper thread, until it or another thread finishes.
    pub fn help(&self, search: impl FnOnce(&mut Worker<'_>) -> Result<i32, Stopped>) {
        let mut counted = 0;
        let mut keep_going = |nodes: u64| {
            self.helper_nodes.fetch_add(nodes - counted, Relaxed);
            counted = nodes;
            !self.is_finished()
        };
        let result = search(&mut Worker::new(true, Some(&self.busy), &mut keep_going));
        self.finish(result);
    }

    /// Takes one thread's result, and tells the others to stop.
    pub fn finish(&self, result: Result<i32, Stopped>) {
        if let Ok(found) = result {
            self.result.get_or_init(|| found);
        }
        self.finished.store(true, Relaxed);
    }

    /// A guard that tells the threads to stop when it is dropped.
    pub fn stop_on_drop(&self) -> SetOnDrop<'_> {
        SetOnDrop(&self.finished)
    }

    pub fn into_result(self) -> Result<i32, Stopped> {
        self.result.into_inner().ok_or(Stopped)
    }
}
