//! Runs searches with the GIL released, while still responding to Ctrl-C.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fourfold::Limits;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::refusal;

/// How often to check for signals. Each check takes the GIL, which may mean waiting for another thread.
const LISTENING_INTERVAL: Duration = Duration::from_millis(50);

/// The time limit in seconds, the number of threads, and whether the caller is on Python's main thread.
#[derive(FromPyObject)]
pub struct Effort(Option<f64>, Option<usize>, bool);

/// Runs Python's signal handlers periodically, and stores any exception that they raise.
pub struct Listener {
    last: Instant,
    raised: Option<PyErr>,
}

impl Listener {
    pub fn listen(&mut self) -> ControlFlow<()> {
        self.tell(|_| Ok(()))
    }

    /// As `listen`, and also runs `report`.
    pub fn tell(&mut self, report: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        if self.raised.is_none() && self.last.elapsed() >= LISTENING_INTERVAL {
            self.raised = Python::attach(|py| py.check_signals().and_then(|()| report(py))).err();
            self.last = Instant::now();
        }
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Effort {
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(Limits, &mut Listener) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        static CORES: LazyLock<usize> = LazyLock::new(|| Limits::default().with_all_cores().threads);
        let Self(seconds, threads, on_main_thread) = self;
        let mut limits = Limits::default().with_threads(threads.unwrap_or(*CORES));
        let time = |seconds| Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
        limits.time = seconds
            .map(|seconds| time(seconds).ok_or_else(|| refusal("time must be above 0 seconds, or None for no limit")))
            .transpose()?;
        if !(1..=1024).contains(&limits.threads) {
            return Err(refusal("threads must be from 1 to 1024, or None to use every core"));
        }
        let listened = || {
            let mut listener = Listener { last: Instant::now(), raised: None };
            let result = work(limits, &mut listener);
            listener.raised.map_or(result, Err)
        };
        // A Python thread's stack can be as small as 32 KiB, which is too small for a search. So a call from any thread
        // but the main one runs on a new thread.
        py.detach(|| match on_main_thread {
            true => listened(),
            false => std::thread::scope(|scope| {
                let thread = std::thread::Builder::new().spawn_scoped(scope, listened);
                let thread =
                    thread.map_err(|error| PyRuntimeError::new_err(format!("cannot start a thread: {error}")))?;
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }),
        })
    }
}
