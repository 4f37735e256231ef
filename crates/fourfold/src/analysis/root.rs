//! The root of a search: a position's moves, and the bounds proven for each so far.

use super::goal::Goal;
use super::session::{Report, Session};
use super::{Bounds, Detail, Estimate, Outcome};
use crate::Game;
use crate::game::after;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// A search that is likely to take this many nodes starts from the position itself, and not from each of its moves.
/// The game's search orders the moves better, and learns from one move for the next.
const LARGE_SEARCH: u64 = 50_000;
/// Enough nodes to probe the transposition table for a move and for the replies to it.
const PROBE_NODES: u64 = 2;

/// A legal move and its score for the player who makes it.
#[derive(Clone, Copy)]
pub(super) struct RootMove<M> {
    pub choice: M,
    pub bounds: Bounds,
}

impl<M: Copy> RootMove<M> {
    pub fn new<G: Game<Move = M>>(session: &Session<'_, G>, position: &G, choice: M) -> Self {
        let next = after(position, choice);
        Self { choice, bounds: change_perspective(position, &next, session.searcher().known(&next)) }
    }

    /// Returns bounds that show whether the move scores at least `beta`. Searches only if the current bounds do
    /// not.
    pub fn null_window_search<G: Game<Move = M>>(
        self,
        session: &mut Session<'_, G>,
        position: &G,
        beta: i32,
        report: Report<'_>,
    ) -> Result<Bounds, Stopped> {
        if self.bounds.cutoff(beta).is_some() {
            return Ok(self.bounds);
        }

        let next = after(position, self.choice);
        // A move reaches `beta` exactly if the opponent does not then reach `1 - beta`.
        let next_beta = if next.to_move() == position.to_move() { beta } else { 1 - beta };
        let known = change_perspective(position, &next, self.bounds);
        let bounds = session.null_window_search(&next, known, next_beta, report)?;
        Ok(change_perspective(position, &next, bounds))
    }
}

/// Converts `bounds` from the point of view of one position's mover to that of the other's. The mover can be the
/// same player in both, since Dots and Boxes has extra turns.
pub(super) fn change_perspective<G: Game>(one: &G, other: &G, bounds: Bounds) -> Bounds {
    if one.to_move() == other.to_move() { bounds } else { -bounds }
}

/// A position that is not over, and some or all of its moves.
pub(super) struct Root<'p, G: Game> {
    pub position: &'p G,
    /// The first `candidate_count` moves include a best move, and are in the order in which to try them.
    pub moves: Vec<RootMove<G::Move>>,
    pub candidate_count: usize,
    /// Which moves are to be scored.
    pub detail: Detail,
    /// The estimate decides the order of the moves, and has no other effect on a proof.
    pub estimate: Option<Estimate<G::Move>>,
    /// Bounds on the position's own score, for example from the book. No move may be proven to reach them yet.
    known: Bounds,
}

/// A progress callback, which is given the root and the nodes searched so far. It returns false to stop the search.
pub(super) type RootReport<'a, G> = &'a mut dyn FnMut(&Root<'_, G>, u64) -> bool;

impl<'p, G: Game> Root<'p, G> {
    pub fn new(session: &Session<'_, G>, position: &'p G, known: Bounds, detail: Detail) -> Self {
        let known = known.intersect(session.searcher().known(position));
        let guess = G::Searcher::first_guess(position).clamp(known.lower(), known.upper());
        let mut choices = session.searcher().candidates(position, guess);
        let candidate_count = choices.len();
        debug_assert!(candidate_count > 0, "a game that is not over has a best move");

        if detail == Detail::EveryMove {
            let mut others = position.moves();
            others.retain(|choice| !choices.contains(choice));
            choices.extend(others);
        }

        let moves = choices.into_iter().map(|choice| RootMove::new(session, position, choice)).collect();
        let mut root = Self { position, moves, candidate_count, detail, estimate: None, known };
        root.cap_moves();
        root
    }

    pub fn wants_every_move(&self) -> bool {
        self.detail == Detail::EveryMove
    }

    /// The place of `choice` in `moves`, if it is there.
    pub fn index_of(&self, choice: G::Move) -> Option<usize> {
        self.moves.iter().position(|root_move| root_move.choice == choice)
    }

    /// The position's bounds. The lower bound is that of the best move so far, so that a stopped search always has
    /// a move that reaches it.
    pub fn bounds(&self) -> Bounds {
        let mut lower = Bounds::ANY.lower();
        for root_move in &self.moves {
            lower = lower.max(root_move.bounds.lower());
        }
        let mut upper = Bounds::ANY.lower();
        for candidate in &self.moves[..self.candidate_count] {
            upper = upper.max(candidate.bounds.upper());
        }
        Bounds::new(lower, upper.min(self.known.upper()))
    }

    /// Whether an outcome that was asked for is not yet proven.
    pub fn has_open_outcome(&self) -> bool {
        let is_open = |bounds: Bounds| bounds.outcome().is_none();
        if is_open(self.bounds()) {
            return true;
        }
        self.wants_every_move() && self.moves.iter().any(|root_move| is_open(root_move.bounds))
    }

    /// The estimate as corrected by what has been proven since, if it is still needed.
    pub fn corrected_estimate(&self) -> Option<Estimate<G::Move>> {
        let estimate = self.estimate.as_ref()?;
        if !self.has_open_outcome() {
            return None;
        }
        Some(estimate.within(|choice| self.index_of(choice).map_or(Bounds::ANY, |index| self.moves[index].bounds)))
    }

    /// Lowers each move's upper bound to the position's, since no move scores more than the position does.
    fn cap_moves(&mut self) {
        let cap = Bounds::at_most(self.bounds().upper());
        for root_move in &mut self.moves {
            root_move.bounds = root_move.bounds.intersect(cap);
        }
    }

    /// The first move that reaches the lower bound.
    pub fn best_so_far(&self) -> RootMove<G::Move> {
        let lower = self.bounds().lower();
        *self.moves.iter().find(|root_move| root_move.bounds.lower() == lower).unwrap_or(&self.moves[0])
    }

    /// The moves that an estimate may pick: the best move so far, and any other move that might still beat it and
    /// is proven to have at least the same outcome.
    pub fn contenders(&self) -> Vec<RootMove<G::Move>> {
        let best_so_far = self.best_so_far();
        let floor = best_so_far.bounds.lower();
        let contends = |root_move: &&RootMove<G::Move>| {
            let may_be_better = root_move.bounds.upper() > floor;
            let is_as_safe = Outcome::of(root_move.bounds.lower()) == Outcome::of(floor);
            root_move.choice == best_so_far.choice || (may_be_better && is_as_safe)
        };
        self.moves.iter().filter(contends).copied().collect()
    }

    /// Returns whether the move at `index` scores at least `beta`, and narrows that move's bounds.
    pub fn search_move(
        &mut self,
        session: &mut Session<'_, G>,
        index: usize,
        beta: i32,
        report: RootReport<'_, G>,
    ) -> Result<bool, Stopped> {
        let bounds =
            self.moves[index].null_window_search(session, self.position, beta, &mut |nodes| report(self, nodes))?;
        self.moves[index].bounds = bounds;
        Ok(bounds.lower() >= beta)
    }

    /// Proves `goal` for the position, and finds a move that reaches it.
    pub fn solve(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        let guess = G::Searcher::first_guess(self.position).max(self.known.lower());
        let is_large = !self.wants_every_move() && G::Searcher::likely_nodes(self.position) >= LARGE_SEARCH;
        while let Some(beta) = goal.next_beta(self.bounds(), guess) {
            // The kernel orders the moves better than the root can, unless the root has an estimate. So a large search
            // starts from the position itself, and the loop below then finds its work done in the table.
            if is_large && self.estimate.is_none() {
                self.search_position(session, beta, report)?;
            }
            for index in 0..self.candidate_count {
                if self.bounds().cutoff(beta).is_some() {
                    break;
                }
                if self.search_move(session, index, beta, report)? {
                    // The move that failed high is the likeliest to fail high in the next search too.
                    self.moves[..=index].rotate_right(1);
                }
            }
            self.cap_moves();
        }
        Ok(())
    }

    /// Searches whether the position scores at least `beta`. If it does, looks in the table for the move that
    /// proved it.
    fn search_position(
        &mut self,
        session: &mut Session<'_, G>,
        beta: i32,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        if self.known.cutoff(beta).is_none() {
            self.known =
                session.null_window_search(self.position, self.known, beta, &mut |nodes| report(self, nodes))?;
        }
        let beta_while_open = |bounds: Bounds| if bounds.cutoff(beta).is_none() { Some(beta) } else { None };
        self.probe_moves(session, beta_while_open, report)
    }

    /// Picks up the moves' bounds that an earlier search has already proven. `next_beta` is given the position's
    /// bounds so far, and returns the next `beta` to probe for, or `None` to stop.
    pub fn probe_moves(
        &mut self,
        session: &mut Session<'_, G>,
        next_beta: impl Fn(Bounds) -> Option<i32>,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        for index in 0..self.candidate_count {
            let Some(beta) = next_beta(self.bounds()) else { break };
            session.with_node_limit(PROBE_NODES, |session| {
                self.search_move(session, index, beta, report)?;
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Proves `goal` for every move.
    pub fn solve_each(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        let guess = G::Searcher::first_guess(self.position);
        // The moves take turns, one null-window search each, so that a stopped search has bounds for all of them.
        while !self.moves.iter().all(|root_move| goal.is_met_by(root_move.bounds)) {
            for index in 0..self.moves.len() {
                if let Some(beta) = goal.next_beta(self.moves[index].bounds, guess) {
                    self.search_move(session, index, beta, report)?;
                }
            }
        }
        Ok(())
    }
}
