//! Runs the engine's searches one at a time on a background thread. Each `go` gets exactly one `bestmove`.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::console::output::Out;
use crate::console::status::Status;
use crate::console::{fault, threads};
use anyhow::Result;
use fourfold::{Bounds, Choice, Level, Limits, Solver};

use crate::ugi::{Ugi, centipoints};

const INFO_INTERVAL: Duration = Duration::from_secs(1);

/// Writes and flushes one protocol line, from any thread. Exits the process if the line cannot be delivered.
pub fn send(line: &str) {
    let out = Out::default();
    if let Err(error) = out.bytes(format!("{line}\n").as_bytes()).and_then(|()| out.flush()) {
        fault::report(&error);
        std::process::exit(Status::BadInput.code().into());
    } else if out.is_closed() {
        std::process::exit(0);
    }
}

pub fn complain(error: &anyhow::Error) {
    send(&format!("info string error: {error:#}"));
}

pub struct Search<N: Ugi> {
    pub solver: Arc<Solver<N::Position>>,
    pub position: N::Position,
    pub level: Level,
    pub seed: u64,
    pub limits: Limits,
    /// Whether this is a `go infinite`, which must not send `bestmove` until it is stopped.
    pub infinite: bool,
}

/// Searches are numbered from 1. A counter with the value n applies to searches 1 to n.
#[derive(Default)]
struct Counts {
    stopped: AtomicUsize,
    /// These searches have another request queued behind them, so they stop if they are infinite.
    overtaken: AtomicUsize,
    answered: AtomicUsize,
}

pub struct Thinker<N: Ugi> {
    searches: Sender<Result<Search<N>>>,
    asked: usize,
    counts: Arc<Counts>,
    thread: JoinHandle<()>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

impl<N: Ugi> Thinker<N> {
    pub fn start() -> Result<Self> {
        let ((searches, queue), (alive, ended), counts) =
            (channel::<Result<Search<N>>>(), channel(), Arc::new(Counts::default()));
        let shared = Arc::clone(&counts);
        let thread = threads::spawn(move || {
            for (number, search) in (1..).zip(queue) {
                let is_stopped = |infinite| {
                    shared.stopped.load(SeqCst) >= number || infinite && shared.overtaken.load(SeqCst) >= number
                };
                answer(search.and_then(|search| search.run(|| is_stopped(search.infinite))));
                shared.answered.store(number, SeqCst);
            }
            drop(alive);
        })?;
        Ok(Self { searches, asked: 0, counts, thread, ended })
    }

    /// Queues a search. An invalid `go` is queued too, so that the replies stay in order.
    pub fn go(&mut self, search: Result<Search<N>>) {
        match search {
            Err(error) if self.counts.answered.load(SeqCst) == self.asked => answer(Err(error)),
            search => {
                self.signal(&self.counts.overtaken);
                self.asked += 1;
                let _ = self.searches.send(search);
            }
        }
    }

    /// Stops every search that has been asked for.
    pub fn stop(&self) {
        self.signal(&self.counts.stopped);
    }

    fn signal(&self, count: &AtomicUsize) {
        count.store(self.asked, SeqCst);
        self.thread.thread().unpark();
    }

    /// Waits for every `bestmove`, and stops any search that is still running after `patience`.
    pub fn finish(self, patience: Duration) {
        self.signal(&self.counts.overtaken);
        drop(self.searches);
        let _ = self.ended.recv_timeout(patience);
        self.counts.stopped.store(self.asked, SeqCst);
        let _ = self.thread.join();
    }
}

fn answer(word: Result<String>) {
    send(&format!("bestmove {}", word.inspect_err(complain).as_deref().unwrap_or("none")));
}

impl<N: Ugi> Search<N> {
    fn run(&self, is_stopped: impl Fn() -> bool) -> Result<String> {
        let (start, mut next_info) = (Instant::now(), INFO_INTERVAL);
        let info = |nodes: u64| {
            let time = start.elapsed();
            format!(
                "info time {} nodes {nodes} nps {:.0}",
                time.as_millis(),
                nodes as f64 / time.as_secs_f64().max(1e-6)
            )
        };
        let (choice, analysis) =
            self.solver.choose_with_analysis(&self.position, self.level, self.seed, &self.limits, |nodes| {
                if start.elapsed() >= next_info {
                    next_info += INFO_INTERVAL;
                    send(&info(nodes));
                }
                if is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
        if let Some(estimate) = &analysis.estimate {
            send(&format!("info string chance {}", estimate.chance().get()));
        }
        let (word, trust) = (N::word(choice.get()), if let Choice::Proven(_) = choice { "proven" } else { "estimate" });
        send(&format!("{} score {} pv {word} string {trust}", info(analysis.nodes), self.score(analysis.bounds)));
        while self.infinite && !is_stopped() {
            std::thread::park();
        }
        Ok(word)
    }

    /// Formats the exact score if it is known, and otherwise the more informative bound.
    fn score(&self, bounds: Bounds) -> String {
        match bounds.score() {
            Some(score) => N::ugi_score(&self.position, score),
            None if bounds.upper() < -bounds.lower() => format!("{} upperbound", centipoints(bounds.upper())),
            None => format!("{} lowerbound", centipoints(bounds.lower())),
        }
    }
}
