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
use fourfold_api::{Page, Refusal, Search, Update};
use fourfold_report::json::Failure;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use crate::options::Effort;

/// One for a board's values, and one for a review.
const ANALYSES: usize = 2;
/// The analyses, and a move at the top level.
const SOLVERS: usize = ANALYSES + 1;
const LIGHT_MOVES: usize = 2;
const WAITING: usize = 14;
const UPDATE_INTERVAL: Duration = Duration::from_millis(120);

/// Each kind of search has its own queue, so that a player never waits for somebody's analysis.
pub struct Searches {
    /// For one search.
    effort: Effort,
    analyses: Queue,
    full_moves: Queue,
    light_moves: Queue,
    /// Solvers between searches, of either game. With the running ones there are at most `SOLVERS`,
    /// and they share the memory limit.
    idle: Mutex<Vec<Box<dyn Any + Send>>>,
}

struct Queue {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Queue {
    fn new(running: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(WAITING) }
    }

    /// Waits for a turn, unless too many already do.
    async fn turn(&self) -> Option<OwnedSemaphorePermit> {
        let _place = self.waiting.try_acquire().ok()?;
        Arc::clone(&self.running).acquire_owned().await.ok()
    }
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
        effort.memory = (effort.memory / SOLVERS).max(1);
        let [analyses, full_moves, light_moves] = [ANALYSES, SOLVERS - ANALYSES, LIGHT_MOVES].map(Queue::new);
        Self { effort, analyses, full_moves, light_moves, idle: Mutex::default() }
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
        let queue = match (search.is_a_move(), search.needs_tables()) {
            (false, _) => &self.analyses,
            (true, true) => &self.full_moves,
            (true, false) => &self.light_moves,
        };
        let Some(turn) = queue.turn().await else { return busy() };
        let (lines, mut sent) = mpsc::channel(3);
        let work = move || {
            let mut updates = Updates { lines, last: Instant::now() };
            let solver = if search.needs_tables() { self.borrow_solver() } else { Box::default() };
            let result = search.run(&solver, self.effort.threads(), &mut |update| updates.offer(update));
            if search.needs_tables() {
                self.idle().push(solver);
            }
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
