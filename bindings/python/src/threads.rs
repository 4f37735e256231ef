//! Long work, with the interpreter's lock released and Ctrl-C still heard.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fourfold::Limits;
use pyo3::prelude::*;

use crate::errors::refusal;

/// To take the lock may mean waiting for another thread, so it is not done at every report.
const LISTENING_INTERVAL: Duration = Duration::from_millis(50);

/// How a call may run, as Python gives it.
#[derive(FromPyObject)]
pub struct Effort(Option<f64>, Option<usize>, bool);

/// Lets Python run its signal handlers now and then, and keeps what they raise.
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
            .map(|seconds| time(seconds).ok_or_else(|| refusal("a time is more than 0 seconds, or None for no limit")))
            .transpose()?;
        if !(1..=1024).contains(&limits.threads) {
            return Err(refusal("threads are from 1 to 1024, or None for one on each core"));
        }
        let listened = || {
            let mut listener = Listener { last: Instant::now(), raised: None };
            let result = work(limits, &mut listener);
            listener.raised.map_or(result, Err)
        };
        // Python lets another thread's stack be as small as 32 KiB, which is less than a search may borrow.
        py.detach(|| match on_main_thread {
            true => listened(),
            false => std::thread::scope(|scope| {
                scope.spawn(listened).join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }),
        })
    }
}
