//! Runs the extra searches that explanations need, within the time that is left.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{Analysis, Detail, Game, Limits, Player, Query, Record, ReviewedMove, Solver, boxes};
use web_time::Instant;

use crate::Depth;
use crate::game::after;

/// When the time of `limits` runs out, if it starts now.
pub fn deadline(limits: &Limits) -> Option<Instant> {
    Instant::now().checked_add(limits.time?)
}

/// Shortens a search's time limit, to leave time for explaining its result.
pub fn leaving_time_to_explain(limits: Limits, depth: Depth) -> Limits {
    let Some(time) = limits.time else { return limits };
    let (parts, most_seconds) = if depth == Depth::Explanation { (3, 10) } else { (10, 2) };
    limits.with_time(time - (time / parts).min(Duration::from_secs(most_seconds)))
}

/// Makes a callback's `Break` last. One result takes several searches, and each of them must stop.
pub fn remembering_break<T: ?Sized>(
    mut progress: impl FnMut(&T) -> ControlFlow<()>,
) -> impl FnMut(&T) -> ControlFlow<()> {
    let mut flow = ControlFlow::Continue(());
    move |so_far| {
        if flow.is_continue() {
            flow = progress(so_far);
        }
        flow
    }
}

/// Answers questions about positions with proven results, or not at all.
pub struct Oracle<'a, G: Game> {
    solver: &'a Solver<G>,
    limits: Limits,
    deadline: Option<Instant>,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
    gave_up: bool,
    /// Whether slower searches are wanted too, such as those for a plan.
    pub is_thorough: bool,
}

impl<'a, G: Game> Oracle<'a, G> {
    /// `deadline` replaces the time of `limits`, and covers all searches. They call `keep_going` about every 10 ms.
    pub fn new(
        solver: &'a Solver<G>,
        limits: Limits,
        deadline: Option<Instant>,
        keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) -> Self {
        Self { solver, limits, deadline, keep_going, gave_up: false, is_thorough: false }
    }

    pub fn thorough(self, is_thorough: bool) -> Self {
        Self { is_thorough, ..self }
    }

    /// Leaves only one part in `parts` of the time that is left.
    pub fn shorten(&mut self, parts: u32) {
        let now = Instant::now();
        self.deadline = self.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / parts);
    }

    /// Whether a search was cut short. After that, the oracle starts no more searches.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Best play to the end of the game.
    pub fn principal_variation(&mut self, position: &G) -> Option<Vec<G::Move>> {
        if position.ending().is_some() {
            return Some(Vec::new());
        }
        Some(self.ask(position, Query::default().with_line(true))?.line)
    }

    /// The score of a position, for the player to move.
    pub fn value(&mut self, position: &G) -> Option<i32> {
        self.ask(position, Query::default().with_detail(Detail::Score))?.bounds.score()
    }

    /// The score of a move, for the player who makes it.
    pub fn score(&mut self, position: &G, choice: G::Move) -> Option<i32> {
        let next = after(position, &[choice]);
        let score = self.value(&next)?;
        Some(if next.to_move() == position.to_move() { score } else { -score })
    }

    /// What a review would say about a legal move.
    pub fn rate(&mut self, position: &G, choice: G::Move) -> Option<ReviewedMove<G::Move>> {
        let limits = self.limits_left()?;
        let mut record = Record::new(position.clone());
        record.play(choice).ok()?;
        let rating = self.solver.review(&record, &limits, |_| (self.keep_going)()).ok()?.pop()?;
        // A review does not say whether it was cut short, but then there are no limits left.
        self.limits_left()?;
        Some(rating)
    }

    /// A complete answer to `query`.
    pub fn ask(&mut self, position: &G, query: Query) -> Option<Analysis<G::Move>> {
        let limits = self.limits_left()?;
        let analysis = self.solver.solve(position, &query.with_limits(limits), |_| (self.keep_going)()).ok();
        let complete = analysis.filter(|analysis| analysis.complete);
        self.gave_up = complete.is_none();
        complete
    }

    /// Runs a search that is not the solver's, for at most `nodes` nodes. Running out of those is not giving up.
    pub fn run<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&Limits, &mut dyn FnMut() -> ControlFlow<()>) -> Option<T>,
    ) -> Option<T> {
        let limits = self.limits_left()?;
        let found = search(&limits.with_nodes(nodes.min(limits.nodes.unwrap_or(nodes))), self.keep_going);
        // This notes whether the time ran out.
        self.limits_left();
        found
    }

    /// The limits for one more search, if there can be one.
    fn limits_left(&mut self) -> Option<Limits> {
        let mut limits = self.limits;
        limits.time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        if self.gave_up || limits.time == Some(Duration::ZERO) || (self.keep_going)().is_break() {
            self.gave_up = true;
            return None;
        }
        Some(limits)
    }
}

impl Oracle<'_, boxes::Position> {
    /// Who has control, in a game that is not over.
    pub fn control(&mut self, position: &boxes::Position) -> Option<Player> {
        let solver = self.solver;
        self.run(u64::MAX, |limits, keep_going| solver.control(position, limits, keep_going))
    }
}
