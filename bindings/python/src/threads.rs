//! Runs searches while other Python threads go on, and still responds to Ctrl-C.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use fourfold::Limits;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::refusal;

/// How often to check for signals. Each check takes the GIL, which may mean waiting for another thread.
const LISTENING_INTERVAL: Duration = Duration::from_millis(50);
const MOST_THREADS: usize = 1024;

/// Runs Python's signal handlers periodically, and stores any exception that they raise.
pub struct Listener {
    last: Instant,
    raised: Option<PyErr>,
}

impl Listener {
    /// Says whether the work should go on.
    pub fn listen(&mut self) -> ControlFlow<()> {
        self.call_when_due(|py| py.check_signals())
    }

    /// As `listen`, and also calls the Python function `progress`, which may raise an exception too.
    pub fn report(&mut self, progress: &Py<PyAny>, done: usize, total: usize) -> ControlFlow<()> {
        self.call_when_due(|py| {
            py.check_signals()?;
            progress.call1(py, (done, total))?;
            Ok(())
        })
    }

    fn call_when_due(&mut self, call: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        if self.raised.is_none() && self.last.elapsed() >= LISTENING_INTERVAL {
            self.raised = Python::attach(call).err();
            self.last = Instant::now();
        }
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The time and the threads that a call may use.
#[derive(Clone, Copy, FromPyObject)]
pub struct Effort {
    seconds: Option<f64>,
    /// `None` stands for every core.
    threads: Option<usize>,
    /// Whether the caller is on Python's main thread.
    on_main_thread: bool,
}

impl Effort {
    /// Runs `work`, detached from the interpreter. If the listener stops it, its result is dropped and the
    /// listener's exception is raised, so `work` may then return anything.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(Limits, &mut Listener) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let limits = self.limits()?;
        let work_and_listen = || {
            let mut listener = Listener { last: Instant::now(), raised: None };
            let result = work(limits, &mut listener);
            match listener.raised {
                Some(exception) => Err(exception),
                None => result,
            }
        };

        if self.on_main_thread {
            return py.detach(work_and_listen);
        }
        // The stack of any other Python thread can be as small as 32 KiB, which is too small for a search.
        py.detach(|| on_new_thread(work_and_listen))
    }

    fn limits(self) -> PyResult<Limits> {
        static CORES: LazyLock<usize> = LazyLock::new(|| Limits::default().with_all_cores().threads);

        let mut limits = Limits::default().with_threads(self.threads.unwrap_or(*CORES));
        if let Some(seconds) = self.seconds {
            match Duration::try_from_secs_f64(seconds) {
                Ok(time) if !time.is_zero() => limits.time = Some(time),
                _ => return Err(refusal("time must be above 0 seconds, or None for no limit")),
            }
        }
        if !(1..=MOST_THREADS).contains(&limits.threads) {
            return Err(refusal(format!("threads must be from 1 to {MOST_THREADS}, or None to use every core")));
        }
        Ok(limits)
    }
}

fn on_new_thread<T: Send>(work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new()
            .spawn_scoped(scope, work)
            .map_err(|error| PyRuntimeError::new_err(format!("cannot start a thread: {error}")))?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
