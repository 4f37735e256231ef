//! Runs a limited number of searches at a time, and stops a search when its client disconnects.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use fourfold::Settings;
use fourfold_protocol::{KeptSolver, Search};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

/// How many analyses run at once: enough for one position's move scores and one game review.
const ANALYSES: usize = 2;
/// How many computer moves at level `full` run at once.
const FULL_MOVES: usize = 1;
/// How many computer moves at the lower levels run at once. They need no solver's tables.
const LIGHT_MOVES: usize = 2;
/// How many solvers with tables exist at most.
pub const SOLVERS: usize = ANALYSES + FULL_MOVES;
/// How many searches may wait in each queue.
const WAITING: usize = 14;
/// How many lines may wait for a slow client, including the final result.
const UNSENT_LINES: usize = 3;
const UPDATE_INTERVAL: Duration = Duration::from_millis(120);

/// Each kind of search has its own queue, so that a player never waits for somebody's analysis.
pub struct Searches {
    settings: Settings,
    threads: usize,
    analyses: Queue,
    full_moves: Queue,
    light_moves: Queue,
    /// Idle solvers of either game, kept for reuse. Idle and running solvers number at most `SOLVERS`, and they share
    /// the memory limit.
    idle: Mutex<Vec<KeptSolver>>,
}

struct Queue {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Queue {
    fn new(running: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(WAITING) }
    }

    /// Waits for permission to run. Returns `None` if the queue is full.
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
    /// Sends `update` if one is due. Returns `Break` if the client has disconnected.
    fn offer(&mut self, update: &dyn Fn() -> Option<String>) -> ControlFlow<()> {
        if self.last.elapsed() >= UPDATE_INTERVAL {
            self.last = Instant::now();
            // Keep one slot of the channel free for the final result, so that a slow client never blocks a search.
            if self.lines.capacity() > 1
                && let Some(update) = update()
            {
                self.send(update);
            }
        }
        if self.lines.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn send(&self, update: String) {
        let _ = self.lines.try_send(update + "\n");
    }
}

impl Searches {
    pub fn new(settings: Settings, threads: usize) -> Self {
        Self {
            settings,
            threads,
            analyses: Queue::new(ANALYSES),
            full_moves: Queue::new(FULL_MOVES),
            light_moves: Queue::new(LIGHT_MOVES),
            idle: Mutex::default(),
        }
    }

    /// Runs `search`, and streams its updates and then its result as lines of JSON. Returns `None` if the server is too
    /// busy.
    pub async fn stream(self: Arc<Self>, search: Box<dyn Search>) -> Option<Body> {
        let turn = self.queue_for(&*search).turn().await?;
        let (lines, mut sent) = mpsc::channel(UNSENT_LINES);
        let work = move || {
            let mut updates = Updates { lines, last: Instant::now() };
            let result = self.run(&*search, &mut updates);
            drop(turn);
            updates.send(result);
        };
        std::thread::Builder::new().spawn(work).ok()?;

        let stream = futures_util::stream::poll_fn(move |context| sent.poll_recv(context));
        Some(Body::from_stream(stream.map(Ok::<_, Infallible>)))
    }

    fn queue_for(&self, search: &dyn Search) -> &Queue {
        if !search.is_a_move() {
            &self.analyses
        } else if search.needs_tables() {
            &self.full_moves
        } else {
            &self.light_moves
        }
    }

    /// Runs `search` on this thread, and returns its result. It reuses a solver if it needs the tables.
    fn run(&self, search: &dyn Search, updates: &mut Updates) -> String {
        let idle = if search.needs_tables() { self.take_idle(search.game()) } else { None };
        let mut solver = idle.unwrap_or_else(|| KeptSolver::new(self.settings.clone()));
        let result = search.run(&mut solver, self.threads, &mut |update| updates.offer(update));
        if search.needs_tables() {
            self.idle().push(solver);
        }
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<KeptSolver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solver that searched `game` most recently, or else any idle one.
    fn take_idle(&self, game: &str) -> Option<KeptSolver> {
        let mut idle = self.idle();
        match idle.iter().rposition(|solver| solver.holds(game)) {
            Some(index) => Some(idle.remove(index)),
            None => idle.pop(),
        }
    }
}
