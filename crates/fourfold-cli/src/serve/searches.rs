//! Runs a few searches at a time, each for as long as somebody is waiting for it.

use std::any::Any;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use fourfold::{Game, Solver};
use fourfold_report::json::Failure;
use fourfold_report::page::{Page, Refusal, Search, Update};
use tokio::sync::{Semaphore, mpsc};

use crate::options::Effort;

/// One for the board's values or the computer's move, and one for a review.
const RUNNING: usize = 2;
const RUNNING_OR_WAITING: usize = 16;
const UPDATE_INTERVAL: Duration = Duration::from_millis(120);

pub struct Searches {
    /// For one search.
    effort: Effort,
    running: Arc<Semaphore>,
    admitted: Semaphore,
    /// Solvers between searches, of either game. With the running ones there are at most `RUNNING`,
    /// and they share the memory limit.
    idle: Mutex<Vec<Box<dyn Any + Send>>>,
}

/// Where a search sends what it has proven so far.
struct Updates {
    lines: mpsc::Sender<String>,
    last: Instant,
}

impl Updates {
    /// Sends `update` if one is due, and says whether anybody is still listening.
    fn offer(&mut self, update: &dyn Fn() -> Option<Update>) -> ControlFlow<()> {
        if self.last.elapsed() >= UPDATE_INTERVAL {
            self.last = Instant::now();
            // One place stays free for the last line, so a slow reader never holds up a search.
            if let Some(update) = (self.lines.capacity() > 1).then(update).flatten() {
                self.send(&update);
            }
        }
        if self.lines.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn send(&self, update: &Update) {
        if let Ok(line) = serde_json::to_string(update) {
            let _ = self.lines.try_send(line + "\n");
        }
    }
}

impl Searches {
    pub fn new(effort: &Effort) -> Self {
        let mut effort = effort.clone();
        effort.memory = effort.memory.div_ceil(RUNNING);
        let (running, admitted) = (Arc::new(Semaphore::new(RUNNING)), Semaphore::new(RUNNING_OR_WAITING - RUNNING));
        Self { effort, running, admitted, idle: Mutex::default() }
    }

    /// Streams a search's updates and then its result, a line of JSON each.
    pub async fn stream<N: Page>(self: Arc<Self>, search: Search<N>) -> Response {
        let busy = || {
            (
                StatusCode::TOO_MANY_REQUESTS,
                axum::Json(Failure { error: Refusal::new("too many searches are waiting") }),
            )
                .into_response()
        };
        let Ok(place_in_line) = self.admitted.try_acquire() else { return busy() };
        let Ok(turn) = Arc::clone(&self.running).acquire_owned().await else { return busy() };
        drop(place_in_line);
        let (lines, mut sent) = mpsc::channel(3);
        let work = move || {
            let (solver, mut updates) = (self.borrow_solver(), Updates { lines, last: Instant::now() });
            let result = search.run(&solver, self.effort.threads(), &mut |update| updates.offer(update));
            self.idle().push(solver);
            drop(turn);
            updates.send(&result);
        };
        if std::thread::Builder::new().spawn(work).is_err() {
            return busy();
        }
        let body = futures_util::stream::poll_fn(move |context| {
            sent.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
        });
        ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body)).into_response()
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Box<dyn Any + Send>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The last used solver of this game, or else a new one in place of the other game's.
    fn borrow_solver<P: Game>(&self) -> Box<Solver<P>> {
        let mut idle = self.idle();
        let kept = idle
            .iter()
            .rposition(|solver| solver.is::<Solver<P>>())
            .map(|index| idle.remove(index))
            .or_else(|| idle.pop());
        kept.and_then(|solver| solver.downcast().ok()).unwrap_or_else(|| Box::new(Solver::new(&self.effort.settings())))
    }
}
