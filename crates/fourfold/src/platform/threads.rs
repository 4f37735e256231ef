//! Starts helper threads, and gives each search a large enough stack.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::{Builder, Scope, ScopedJoinHandle};
use std::time::Duration;

/// The stack size of the threads that we start. It fits the deepest search, even in an unoptimised build. The
/// operating system commits only the pages that are touched.
const OWN_STACK_BYTES: usize = 32 << 20;
/// The most stack that a search may use on the caller's thread.
const BORROWED_STACK_BYTES: usize = 48 << 10;

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Starts `work` on a new thread. Returns `None` if the system cannot start one.
fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    Builder::new().stack_size(OWN_STACK_BYTES).spawn_scoped(scope, work).ok()
}

/// Sets a flag when it is dropped, so that helper threads stop even if the caller's progress callback panics.
pub(crate) struct SetOnDrop<'a>(pub &'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// The threads that `with_helper_threads` started.
pub(crate) struct Helpers {
    /// A channel that closes when the last helper ends, or `None` if there are no helpers.
    alive: Option<Receiver<()>>,
}

impl Helpers {
    /// Waits up to `time` for all the helpers to end, and returns whether they have.
    pub fn finish_within(&self, time: Duration) -> bool {
        let Some(alive) = &self.alive else { return true };
        alive.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }
}

/// Runs `here` on this thread and `help` on up to `count - 1` new threads, and waits for all of them.
pub(crate) fn with_helper_threads(count: usize, help: impl Fn() + Sync, here: impl FnOnce(&Helpers)) {
    if count <= 1 || cfg!(target_family = "wasm") {
        here(&Helpers { alive: None });
        return;
    }

    let help = &help;
    std::thread::scope(|scope| {
        // Each helper holds a sender, so the channel closes when the last one ends.
        let (token, alive) = sync_channel(0);
        for token in std::iter::repeat_n(token, count - 1) {
            let helper = move || {
                help();
                drop(token);
            };
            // If the system runs out of threads, those that started are enough.
            if spawn(scope, helper).is_none() {
                break;
            }
        }
        here(&Helpers { alive: Some(alive) });
    });
}

/// Runs `work`, which needs up to `bytes` of stack. It runs on this thread if `bytes` is small, and otherwise on a
/// new thread with a large stack.
///
/// `work` is given a callback for progress messages. In both cases the callback runs `listen` on this thread, and
/// returns its reply.
pub(crate) fn with_stack<M: Send, T: Send>(
    bytes: usize,
    mut listen: impl FnMut(M) -> bool,
    work: impl Fn(&mut dyn FnMut(M) -> bool) -> T + Sync,
) -> T {
    // A debug build always uses a new thread, since its frames are many times larger than `bytes` assumes.
    let fits = bytes <= BORROWED_STACK_BYTES && !cfg!(debug_assertions);
    if fits || cfg!(target_family = "wasm") {
        return work(&mut listen);
    }

    let work = &work;
    std::thread::scope(|scope| {
        let (sender, messages) = sync_channel(1);
        let (replier, replies) = sync_channel(1);
        // If `listen` panics, the channels close, which tells the work to stop.
        let mut relay = move |message| sender.send(message).is_ok() && replies.recv().unwrap_or(false);
        let Some(thread) = spawn(scope, move || work(&mut relay)) else { return work(&mut listen) };

        for message in messages {
            let _ = replier.send(listen(message));
        }
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
