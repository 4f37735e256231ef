//! Solves or estimates many positions in parallel, each on a single thread.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::answer::answer;
use super::budget::{Budget, REPORT_INTERVAL};
use super::session::Session;
use super::{Analysis, Detail, Estimate, Limits, Query, Solver};
use crate::platform::threads::{SetOnDrop, with_helper_threads, with_stack};
use crate::search::Searcher;
use crate::{Game, RuleError};

impl<G: Game> Solver<G> {
    /// Answers `query` for each of `positions`, and returns the analyses in the same order. Each thread solves one
    /// position at a time. The query's time and node limits apply to each position separately.
    ///
    /// `progress` is called on this thread about every 10 ms with the number of positions answered, and can stop
    /// the batch. The analyses of unfinished positions are then not [`complete`](Analysis::complete).
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use fourfold::{Limits, Query, Solver, connect4};
    ///
    /// let positions: [connect4::Position; 2] = ["4453".parse()?, "112233".parse()?];
    /// let query = Query::default().with_limits(Limits::default().with_all_cores());
    /// let analyses = Solver::default().solve_batch(&positions, &query, |_| ControlFlow::Continue(()))?;
    /// assert_eq!(analyses[1].to_string(), "win, score +18, best move 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If [`check`](Self::check) refuses any of the positions. No position is searched in that case.
    pub fn solve_batch(
        &self,
        positions: &[G],
        query: &Query,
        progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Vec<Analysis<G::Move>>, RuleError> {
        let single_threaded = query.with_limits(query.limits.with_threads(1));
        let answers = self.for_each(positions, query.limits.threads, progress, |position, keep_going| {
            answer(self, position, &single_threaded, &mut |_| keep_going())
        })?;

        let mut analyses = Vec::with_capacity(positions.len());
        for (found, position) in answers.into_iter().zip(positions) {
            // A stopped batch may not have reached every position.
            analyses.push(found.unwrap_or_else(|| Analysis::bounds_only(self.searcher.known(position), 0)));
        }
        Ok(analyses)
    }

    /// Estimates the chance after every legal move of each position, without trying for a proof. The limits and
    /// `progress` work as in [`solve_batch`](Self::solve_batch). Without limits, a position takes a few seconds at
    /// most.
    ///
    /// An estimate is `None` in Connect Four, if the game is over, and if the batch was stopped before it.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use fourfold::{Limits, Solver, boxes};
    ///
    /// let positions = [boxes::Position::new("5x5 boxes".parse()?)];
    /// let limits = Limits::default().with_nodes(50_000);
    /// let estimates = Solver::default().estimate_batch(&positions, &limits, |_| ControlFlow::Continue(()))?;
    /// let estimate = estimates[0].as_ref().expect("the game is not over");
    /// assert_eq!(estimate.after(estimate.best()), Some(estimate.chance()));
    /// # Ok::<(), fourfold::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If [`check`](Self::check) refuses any of the positions.
    pub fn estimate_batch(
        &self,
        positions: &[G],
        limits: &Limits,
        progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Vec<Option<Estimate<G::Move>>>, RuleError> {
        let answers = self.for_each(positions, limits.threads, progress, |position, keep_going| {
            let moves = position.moves();
            if moves.is_empty() {
                return None;
            }
            Session::new(self, limits).estimate(position, &moves, Detail::EveryMove, &mut |_| keep_going())
        })?;
        Ok(answers.into_iter().map(Option::flatten).collect())
    }

    /// Calls `answer` for each position, until `progress` stops the batch. `answer` is also given a function that
    /// says whether to keep going.
    fn for_each<T: Send + Sync>(
        &self,
        positions: &[G],
        threads: usize,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
        answer: impl Fn(&G, &mut dyn FnMut() -> bool) -> T + Sync,
    ) -> Result<Vec<Option<T>>, RuleError> {
        for position in positions {
            self.check(position)?;
        }

        let answers: Vec<OnceLock<_>> = positions.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let answered = AtomicUsize::new(0);
        let stopped = AtomicBool::new(false);

        // Every thread takes the next position until none is left.
        let work = |keep_going: &mut dyn FnMut() -> bool| {
            while keep_going() {
                let index = next.fetch_add(1, Relaxed);
                let Some(position) = positions.get(index) else { break };
                answers[index].get_or_init(|| answer(position, keep_going));
                answered.fetch_add(1, Relaxed);
            }
        };

        // The first thread also reports progress, and goes on doing so while it waits for the others.
        let lead = |report: &mut dyn FnMut(usize) -> bool| {
            let mut budget = Budget::new(&Limits::default());
            let mut keep_going = || budget.keep_going(0, || report(answered.load(Relaxed)));
            let help = || work(&mut || !stopped.load(Relaxed));
            with_helper_threads(threads.min(positions.len()), help, |helpers| {
                let _stops_the_helpers = SetOnDrop(&stopped);
                work(&mut keep_going);
                while keep_going() && !helpers.finish_within(REPORT_INTERVAL) {}
            });
        };

        let stack_bytes = positions.iter().map(G::Searcher::stack_bytes).max().unwrap_or(0);
        with_stack(stack_bytes, |answered| progress(answered).is_continue(), lead);
        Ok(answers.into_iter().map(OnceLock::into_inner).collect())
    }
}
