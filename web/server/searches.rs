//! Runs a limited number of searches at a time, and stops a search when its client disconnects.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use fourfold::Settings;
use fourfold_api::{KeptSolver, Search};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

/// How many analyses run at once: enough for one position's move scores and one game review.
const ANALYSES: usize = 2;
/// How many solvers exist at most: one for each analysis, and one for a computer move at level `full`.
pub const SOLVERS: usize = ANALYSES + 1;
const LIGHT_MOVES: usize = 2;
const WAITING: usize = 14;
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
            if let Some(update) = (self.lines.capacity() > 1).then(update).flatten() {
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
        let [analyses, full_moves, light_moves] = [ANALYSES, SOLVERS - ANALYSES, LIGHT_MOVES].map(Queue::new);
        Self { settings, threads, analyses, full_moves, light_moves, idle: Mutex::default() }
    }

    /// Runs `search`, and streams its updates and then its result as lines of JSON. Returns `None` if the server is too
    /// busy.
    pub async fn stream(self: Arc<Self>, search: Box<dyn Search>) -> Option<Body> {
        let queue = match (search.is_a_move(), search.needs_tables()) {
            (false, _) => &self.analyses,
            (true, true) => &self.full_moves,
            (true, false) => &self.light_moves,
        };
        let turn = queue.turn().await?;
        let (lines, mut sent) = mpsc::channel(3);
        let work = move || {
            let mut updates = Updates { lines, last: Instant::now() };
            let idle = search.needs_tables().then(|| self.take_idle(search.game())).flatten();
            let mut solver = idle.unwrap_or_else(|| KeptSolver::new(self.settings.clone()));
            let result = search.run(&mut solver, self.threads, &mut |update| updates.offer(update));
            if search.needs_tables() {
                self.idle().push(solver);
            }
            drop(turn);
            updates.send(result);
        };
        std::thread::Builder::new().spawn(work).ok()?;
        Some(Body::from_stream(futures_util::stream::poll_fn(move |context| {
            sent.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
        })))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<KeptSolver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solver that searched `game` most recently, or else any idle one.
    fn take_idle(&self, game: &str) -> Option<KeptSolver> {
        let mut idle = self.idle();
        idle.iter().rposition(|solver| solver.holds(game)).map(|index| idle.remove(index)).or_else(|| idle.pop())
    }
}
