//! The state of one call to a solver. It runs the call's null-window searches, within its limits and on its
//! threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rand_pcg::Pcg64;

use super::budget::{Budget, Share};
use super::{Bounds, Estimate, Level, Limits, Solver};
use crate::Game;
use crate::platform::threads;
use crate::search::Searcher;
use crate::search::abdada::BusyNodes;
use crate::search::worker::{Stopped, Worker};

/// A solver switches to its full-size transposition table once it has searched this many nodes over all its calls.
const FULL_TABLE_NODES: u64 = 20_000;

/// A progress callback, which is given the nodes searched so far. It returns false to stop the search.
pub(super) type Report<'a> = &'a mut dyn FnMut(u64) -> bool;

pub(super) struct Session<'a, G: Game> {
    solver: &'a Solver<G>,
    threads: usize,
    pub budget: Budget,
    pub nodes: u64,
}

impl<'a, G: Game> Session<'a, G> {
    pub fn new(solver: &'a Solver<G>, limits: &Limits) -> Self {
        Self { solver, threads: limits.threads, budget: Budget::new(limits), nodes: 0 }
    }

    pub fn searcher(&self) -> &'a G::Searcher {
        &self.solver.searcher
    }

    /// Searches whether `position` scores at least `beta`, and returns the narrowed bounds. `bounds` must not
    /// already answer that question. Both `beta` and the result are rounded to scores that `SCORE_STEP` allows.
    pub fn null_window_search(
        &mut self,
        position: &G,
        bounds: Bounds,
        beta: i32,
        report: Report<'_>,
    ) -> Result<Bounds, Stopped> {
        let step = G::Searcher::SCORE_STEP;
        let beta = bounds.lower() + (beta - bounds.lower() + step - 1) / step * step;
        let result = self.run(position, beta, report)?;
        let off_step = (result - beta).rem_euclid(step);
        let result = if result >= beta { result + (step - off_step) % step } else { result - off_step };
        Ok(bounds.intersect(Bounds::from_null_window(beta, result)))
    }

    /// Lets `work` search up to `nodes` more nodes, and returns whether it finished. Returns `Stopped` only if the
    /// whole call must stop.
    pub fn with_node_limit(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<(), Stopped>,
    ) -> Result<bool, Stopped> {
        let end = self.nodes.saturating_add(nodes).min(self.budget.nodes.unwrap_or(u64::MAX));
        let finished = self.with_limits((self.budget.time, Some(end)), work).is_ok();
        if finished || self.budget.allows(self.nodes) { Ok(finished) } else { Err(Stopped) }
    }

    /// Lets `work` use only `share` of what is left of the limits.
    pub fn with_share<T>(&mut self, share: Share, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(self.budget.only(share, self.nodes), work)
    }

    /// Makes `work` leave `share` of what is left of the limits.
    pub fn with_all_but<T>(&mut self, share: Share, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(self.budget.all_but(share, self.nodes), work)
    }

    fn with_limits<T>(&mut self, limits: (Option<Duration>, Option<u64>), work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.budget.time, self.budget.nodes);
        (self.budget.time, self.budget.nodes) = limits;
        let result = work(self);
        (self.budget.time, self.budget.nodes) = outer;
        result
    }

    /// Runs one null-window search. Most searches finish before a thread could start or a large table be cleared.
    /// So a search begins on one thread, with the small table if the solver is new, and restarts with the full
    /// table and more threads if it lasts.
    fn run(&mut self, position: &G, beta: i32, report: Report<'_>) -> Result<i32, Stopped> {
        loop {
            if !self.budget.keep_going(self.nodes, || report(self.nodes)) {
                return Err(Stopped);
            }
            let until_full_table = FULL_TABLE_NODES.saturating_sub(self.solver.lifetime_nodes.load(Relaxed));
            let solo_nodes = match (until_full_table, self.threads) {
                (0, ..=1) => u64::MAX,
                (0, _) => G::Searcher::SOLO_NODES,
                _ => until_full_table,
            };
            let searcher = self.searcher();
            let solo =
                self.run_worker(until_full_table == 0, None, &|nodes| nodes < solo_nodes, &|| 0, report, |worker| {
                    searcher.null_window_search(position, beta, worker)
                });
            match solo {
                Ok(result) => return Ok(result),
                Err(Stopped) if until_full_table == 0 && self.threads > 1 => {
                    return self.run_parallel(position, beta, report);
                }
                Err(Stopped) => {}
            }
        }
    }

    /// Runs the same search on every thread (ABDADA), and takes the result of the first thread to finish.
    fn run_parallel(&mut self, position: &G, beta: i32, report: Report<'_>) -> Result<i32, Stopped> {
        let searcher = self.searcher();
        let busy = BusyNodes::new();
        let finished = AtomicBool::new(false);
        let result = OnceLock::new();
        let helper_nodes = AtomicU64::new(0);
        let search = |worker: &mut Worker<'_>| {
            if let Ok(found) = searcher.null_window_search(position, beta, worker) {
                result.get_or_init(|| found);
            }
            finished.store(true, Relaxed);
        };
        let help = || {
            let mut counted = 0;
            let mut keep_going = |nodes: u64| {
                helper_nodes.fetch_add(nodes - std::mem::replace(&mut counted, nodes), Relaxed);
                !finished.load(Relaxed)
            };
            search(&mut Worker::new(true, Some(&busy), &mut keep_going));
        };
        threads::with_helper_threads(self.threads, help, |_| {
            let _ends_the_helpers = SetOnDrop(&finished);
            self.run_worker(
                true,
                Some(&busy),
                &|_| !finished.load(Relaxed),
                &|| helper_nodes.load(Relaxed),
                report,
                search,
            );
        });
        self.nodes += helper_nodes.into_inner();
        result.into_inner().ok_or(Stopped)
    }

    /// Picks one of `moves` without a proof.
    pub fn heuristic_move(
        &mut self,
        position: &G,
        moves: &[G::Move],
        level: Level,
        rng: &mut Pcg64,
        report: Report<'_>,
    ) -> G::Move {
        self.run_alone(report, |worker| G::Searcher::heuristic_move(position, moves, level, rng, worker))
    }

    /// Estimates the chance after each of `moves`, if the game has estimates.
    pub fn estimate(
        &mut self,
        position: &G,
        moves: &[G::Move],
        every_move: bool,
        report: Report<'_>,
    ) -> Option<Estimate<G::Move>> {
        let searcher = self.searcher();
        self.run_alone(report, |worker| searcher.estimate(position, moves, every_move, worker))
    }

    fn run_alone<T>(&mut self, report: Report<'_>, work: impl FnOnce(&mut Worker<'_>) -> T) -> T {
        let uses_full_table = self.solver.lifetime_nodes.load(Relaxed) >= FULL_TABLE_NODES;
        self.run_worker(uses_full_table, None, &|_| true, &|| 0, report, work)
    }

    /// Runs `work` on this thread, and counts its nodes. The worker stops when the budget runs out, or when
    /// `may_continue` returns false for the worker's own node count.
    fn run_worker<T>(
        &mut self,
        uses_full_table: bool,
        busy: Option<&BusyNodes>,
        may_continue: &dyn Fn(u64) -> bool,
        nodes_elsewhere: &dyn Fn() -> u64,
        report: Report<'_>,
        work: impl FnOnce(&mut Worker<'_>) -> T,
    ) -> T {
        let mut keep_going = |nodes: u64| {
            let total = self.nodes + nodes + nodes_elsewhere();
            may_continue(nodes) && self.budget.keep_going(total, || report(total))
        };
        let mut worker = Worker::new(uses_full_table, busy, &mut keep_going);
        let result = work(&mut worker);
        let nodes = worker.nodes();
        self.nodes += nodes;
        self.solver.lifetime_nodes.fetch_add(nodes, Relaxed);
        result
    }
}

/// Sets a flag when it is dropped, so that helper threads stop even if the caller's progress callback panics.
pub(super) struct SetOnDrop<'a>(pub &'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
