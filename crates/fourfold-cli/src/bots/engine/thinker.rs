//! Runs the engine's searches one at a time on a background thread. Each `go` gets exactly one `bestmove`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;

use super::replies::{complain, send};
use super::search::Search;
use crate::console::threads;
use crate::ugi::Ugi;

/// Searches are numbered from 1. A counter with the value n applies to searches 1 to n.
#[derive(Default)]
struct Counts {
    stopped: AtomicUsize,
    /// These searches have another request queued behind them, so they stop if they are infinite.
    overtaken: AtomicUsize,
    answered: AtomicUsize,
}

impl Counts {
    fn should_stop<G: Ugi>(&self, number: usize, search: &Search<G>) -> bool {
        let is_stopped = self.stopped.load(SeqCst) >= number;
        let is_overtaken = self.overtaken.load(SeqCst) >= number;
        is_stopped || (search.infinite && is_overtaken)
    }
}

pub struct Thinker<G: Ugi> {
    searches: Sender<Result<Search<G>>>,
    asked: usize,
    counts: Arc<Counts>,
    thread: JoinHandle<()>,
    /// This channel closes when the thread ends.
    ended: Receiver<()>,
}

impl<G: Ugi> Thinker<G> {
    pub fn start() -> Result<Self> {
        let (searches, queue) = channel::<Result<Search<G>>>();
        let (alive, ended) = channel();
        let counts = Arc::new(Counts::default());

        let shared = Arc::clone(&counts);
        let thread = threads::spawn(move || {
            for (number, search) in (1..).zip(queue) {
                match search {
                    Ok(search) => answer(search.run(|| shared.should_stop(number, &search))),
                    Err(error) => answer(Err(error)),
                }
                shared.answered.store(number, SeqCst);
            }
            drop(alive);
        })?;
        Ok(Self { searches, asked: 0, counts, thread, ended })
    }

    /// Queues a search. An invalid `go` is queued too, so that the replies stay in order.
    pub fn go(&mut self, search: Result<Search<G>>) {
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
    match word {
        Ok(word) => send(&format!("bestmove {word}")),
        Err(error) => {
            complain(&error);
            send("bestmove none");
        }
    }
}
