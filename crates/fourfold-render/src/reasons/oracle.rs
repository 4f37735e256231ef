//! Runs the extra searches that explanations need, within the time that is left.

use std::ops::ControlFlow;

use fourfold::{Analysis, Detail, Game, Limits, Query, Solver};
use web_time::Instant;

pub struct Oracle<'a, G: Game> {
    solver: &'a Solver<G>,
    limits: Limits,
    start: Instant,
    keep_going: Box<dyn FnMut() -> ControlFlow<()> + 'a>,
    gave_up: bool,
}

impl<'a, G: Game> Oracle<'a, G> {
    /// The time limit starts now, and covers all searches. A search calls `keep_going` about every 10 ms.
    pub fn new(solver: &'a Solver<G>, limits: Limits, keep_going: impl FnMut() -> ControlFlow<()> + 'a) -> Self {
        Self { solver, limits, start: Instant::now(), keep_going: Box::new(keep_going), gave_up: false }
    }

    /// Whether a search was cut short. After that, the oracle starts no more searches.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Best play to the end of the game.
    pub(super) fn principal_variation(&mut self, position: &G) -> Option<Vec<G::Move>> {
        if position.ending().is_some() {
            return Some(Vec::new());
        }
        self.ask(position, Query::default().with_line(true)).map(|analysis| analysis.line)
    }

    /// The score of a move, for the player who makes it.
    pub(super) fn score(&mut self, position: &G, choice: G::Move) -> Option<i32> {
        let next = super::after(position, &[choice]);
        let score = self.ask(&next, Query::default().with_detail(Detail::Score))?.bounds.score()?;
        Some(if next.to_move() == position.to_move() { score } else { -score })
    }

    fn ask(&mut self, position: &G, query: Query) -> Option<Analysis<G::Move>> {
        let mut limits = self.limits;
        limits.time = limits.time.map(|time| time.saturating_sub(self.start.elapsed()));
        let is_wanted =
            !self.gave_up && limits.time.is_none_or(|time| !time.is_zero()) && (self.keep_going)().is_continue();
        let analysis =
            is_wanted.then(|| self.solver.solve(position, &query.with_limits(limits), |_| (self.keep_going)()));
        let analysis = analysis.and_then(Result::ok).filter(|analysis| analysis.complete);
        self.gave_up = analysis.is_none();
        analysis
    }
}
