//! The state of one call to a solver. It runs the call's null-window searches, within its limits and on its
//! threads.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rand_pcg::Pcg64;

use super::budget::{Budget, Ceiling, Share};
use super::team::Team;
use super::{Bounds, Detail, Estimate, Level, Limits, Solver};
use crate::Game;
use crate::platform::threads;
use crate::search::Searcher;

use crate::search::worker::{Stopped, Worker};

/// A solver switches to its full-size transposition table once it has searched this many nodes over all its calls.
const FULL_TABLE_NODES: u64 = 20_000;

/// A progress callback, which is given the nodes searched so far. It returns false to stop the search.
pub(crate) type Report<'a> = &'a mut dyn FnMut(u64) -> bool;

/// One null-window search, which several threads may run at once.
type Search<'a> = &'a (dyn Fn(&mut Worker<'_>) -> Result<i32, Stopped> + Sync);

/// How the calling thread takes part in a search.
#[derive(Clone, Copy)]
enum Role<'t> {
    /// It is the only thread, and stops once it has searched `most_nodes`.
    Alone { uses_full_table: bool, most_nodes: u64 },
    /// It has helpers, and watches the limits for all of them.
    Leader(&'t Team),
}

pub(crate) struct Session<'a, G: Game> {
    solver: &'a Solver<G>,
    threads: usize,
    pub budget: Budget,
    /// The nodes that this call has searched so far.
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
        debug_assert!(bounds.cutoff(beta).is_none(), "{bounds} already answers a search at {beta}");
        debug_assert!(position.ending().is_none());

        // The possible scores are whole steps away from the lower bound.
        let step = G::Searcher::SCORE_STEP;
        let round_down = |score: i32| score - (score - bounds.lower()).rem_euclid(step);
        let round_up = |score: i32| round_down(score + step - 1);

        let beta = round_up(beta);
        let searcher = self.searcher();
        let result = self.run(&|worker| searcher.null_window_search(position, beta, worker), report)?;
        let proven =
            if result >= beta { Bounds::at_least(round_up(result)) } else { Bounds::at_most(round_down(result)) };
        Ok(bounds.intersect(proven))
    }

    /// Lets `work` search up to `nodes` more nodes, and returns whether it finished. Returns `Stopped` only if the
    /// whole call must stop.
    pub fn with_node_limit(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<(), Stopped>,
    ) -> Result<bool, Stopped> {
        let finished = self.with_ceiling(self.budget.only_nodes(nodes, self.nodes), work).is_ok();
        if finished || self.budget.allows(self.nodes) { Ok(finished) } else { Err(Stopped) }
    }

    /// Lets `work` take up to `time`.
    pub fn with_time_limit<T>(&mut self, time: Duration, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_ceiling(self.budget.only_time(time), work)
    }

    /// Lets `work` use only `share` of what is left of the limits.
    pub fn with_share<T>(&mut self, share: Share, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_ceiling(self.budget.only(share, self.nodes), work)
    }

    /// Makes `work` leave `share` of what is left of the limits.
    pub fn with_all_but<T>(&mut self, share: Share, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_ceiling(self.budget.all_but(share, self.nodes), work)
    }

    fn with_ceiling<T>(&mut self, ceiling: Ceiling, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.budget.ceiling, ceiling);
        let result = work(self);
        self.budget.ceiling = outer;
        result
    }

    /// The nodes that the solver has yet to search before it uses its full-size table.
    fn nodes_until_full_table(&self) -> u64 {
        FULL_TABLE_NODES.saturating_sub(self.solver.lifetime_nodes.load(Relaxed))
    }

    /// Runs one null-window search. Most searches finish before a thread could start or a large table be cleared.
    /// So a search begins on one thread, with the small table if the solver is new, and restarts with the full
    /// table and more threads if it lasts.
    pub fn run(&mut self, search: Search<'_>, report: Report<'_>) -> Result<i32, Stopped> {
        // A worker also stops at `most_nodes`. Only the budget can say whether the whole search must stop.
        while self.budget.keep_going(self.nodes, || report(self.nodes)) {
            let until_full_table = self.nodes_until_full_table();
            let uses_full_table = until_full_table == 0;
            let most_nodes = if !uses_full_table {
                until_full_table
            } else if self.threads > 1 {
                G::Searcher::SOLO_NODES
            } else {
                u64::MAX
            };

            let role = Role::Alone { uses_full_table, most_nodes };
            if let Ok(result) = self.run_worker(role, report, search) {
                return Ok(result);
            }
            if uses_full_table && self.threads > 1 {
                return self.run_parallel(search, report);
            }
        }
        Err(Stopped)
    }

    /// Runs one null-window search on all the threads.
    fn run_parallel(&mut self, search: Search<'_>, report: Report<'_>) -> Result<i32, Stopped> {
        let team = Team::new();
        let help = || team.help(search);
        threads::with_helper_threads(self.threads, help, |_| {
            let _stops_the_helpers = team.stop_on_drop();
            let result = self.run_worker(Role::Leader(&team), report, search);
            team.finish(result);
        });

        self.nodes += team.helper_nodes();
        team.into_result()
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

    /// Estimates the chance after each of `moves`, if the game has estimates. Unless `detail` asks for every move, it
    /// may stop once it is sure of the best one.
    pub fn estimate(
        &mut self,
        position: &G,
        moves: &[G::Move],
        detail: Detail,
        report: Report<'_>,
    ) -> Option<Estimate<G::Move>> {
        let searcher = self.searcher();
        let every_move = detail == Detail::EveryMove;
        self.run_alone(report, |worker| searcher.estimate(position, moves, every_move, worker))
    }

    fn run_alone<T>(&mut self, report: Report<'_>, work: impl FnOnce(&mut Worker<'_>) -> T) -> T {
        let uses_full_table = self.nodes_until_full_table() == 0;
        self.run_worker(Role::Alone { uses_full_table, most_nodes: u64::MAX }, report, work)
    }

    /// Runs `work` on this thread, and counts its nodes. The worker stops when the budget runs out, or its `role` ends.
    fn run_worker<T>(&mut self, role: Role<'_>, report: Report<'_>, work: impl FnOnce(&mut Worker<'_>) -> T) -> T {
        let mut keep_going = |own_nodes: u64| {
            let total = match role {
                Role::Alone { most_nodes, .. } if own_nodes >= most_nodes => return false,
                Role::Leader(team) if team.is_finished() => return false,
                Role::Alone { .. } => self.nodes + own_nodes,
                Role::Leader(team) => self.nodes + own_nodes + team.helper_nodes(),
            };
            self.budget.keep_going(total, || report(total))
        };
        let mut worker = match role {
            Role::Alone { uses_full_table, .. } => Worker::new(uses_full_table, None, &mut keep_going),
            Role::Leader(team) => Worker::new(true, Some(&team.busy), &mut keep_going),
        };
        let result = work(&mut worker);

        let nodes = worker.nodes();
        self.nodes += nodes;
        self.solver.lifetime_nodes.fetch_add(nodes, Relaxed);
        result
    }
}
