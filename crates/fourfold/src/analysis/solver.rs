//! The solver, and its answer to a query.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::best_move::best_move;
use super::root::{Root, RootMove, change_perspective, next_beta};
use super::session::{Report, Session};
use super::{Analysis, Bounds, Choice, Detail, Query, Settings};
use crate::game::after;
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::search::worker::Stopped;
use crate::{Game, RuleError};

/// The exact score of a position and a best move, however long they take.
///
/// For limits, more detail or many positions, keep a [`Solver`].
///
/// # Errors
/// As for [`Solver::check`].
pub fn solve<G: Game>(position: &G) -> Result<Analysis<G::Move>, RuleError> {
    Solver::default().analyse(position, &Query::default())
}

/// Proves the scores of one game's positions.
///
/// It keeps what it learns from one call to the next, and threads can share it. For Connect Four
/// it keeps only one board size's, so give each size its own solver or its own turn. No search
/// takes more than 64 KiB of its caller's stack: a deeper one moves to a thread of its own.
///
/// ```
/// use fourfold::{Query, Settings, Solver, connect4};
///
/// let position: connect4::Position = "226744515337".parse()?;
/// let solver = Solver::new(&Settings::default().with_memory_bytes(64 << 20));
/// let analysis = solver.analyse(&position, &Query::default())?;
/// assert_eq!(analysis.bounds.score(), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver<G: Game> {
    pub(super) searcher: G::Searcher,
    pub(super) lifetime_nodes: AtomicU64,
}

impl<G: Game> std::fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl<G: Game> Default for Solver<G> {
    fn default() -> Self {
        Self::new(&Settings::default())
    }
}

impl<G: Game> Solver<G> {
    /// A solver that has not yet touched its memory.
    pub fn new(settings: &Settings) -> Self {
        Self { searcher: G::Searcher::new(settings), lifetime_nodes: AtomicU64::new(0) }
    }

    /// Refuses a board that the solver does not take. It takes every Dots and Boxes board, and
    /// Connect Four from 4x4 up where width x (height + 1) is at most 128.
    ///
    /// # Errors
    /// For any other size.
    pub fn check(&self, position: &G) -> Result<(), RuleError> {
        G::Searcher::check(position)
    }

    /// Proves what `query` asks, or as much of it as its limits allow.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn analyse(&self, position: &G, query: &Query) -> Result<Analysis<G::Move>, RuleError> {
        self.solve(position, query, |_| ControlFlow::Continue(()))
    }

    /// As [`analyse`](Self::analyse), with reports of progress.
    ///
    /// `progress` is called on this thread about every 10 ms with what is proven so far, and can
    /// stop the search.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn solve(
        &self,
        position: &G,
        query: &Query,
        mut progress: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Result<Analysis<G::Move>, RuleError> {
        self.check(position)?;
        let listen = |so_far: Analysis<G::Move>| progress(&so_far).is_continue();
        Ok(with_stack(G::Searcher::stack_bytes(position), listen, |progress| {
            self.solve_on_this_thread(position, query, progress)
        }))
    }

    /// `solve`, on a thread that has the stack for it.
    pub(super) fn solve_on_this_thread(
        &self,
        position: &G,
        query: &Query,
        progress: &mut dyn FnMut(Analysis<G::Move>) -> bool,
    ) -> Analysis<G::Move> {
        let mut session = Session::new(self, &query.limits);
        if query.detail == Detail::Score && !query.line || position.ending().is_some() {
            let mut bounds = self.searcher.known(position);
            let mut report = |bounds, nodes| progress(Analysis::bounds_only(bounds, nodes));
            let complete = solve_score(&mut session, position, &mut bounds, query.weak, &mut report).is_ok();
            return Analysis { complete, ..Analysis::bounds_only(bounds, session.nodes) };
        }

        let every_move = query.detail == Detail::EveryMove;
        let mut report = |root: &Root<'_, G>, nodes| progress(summary(root, nodes));
        let mut root = Root::new(&session, position, Bounds::ANY, every_move);
        let rng = &mut Pcg64::seed_from_u64(0);
        let best = best_move(&mut session, &mut root, rng, &mut report, |root, session, report| match every_move {
            true => root.cheap_moves_first(session, query.weak, report, Root::solve),
            false => root.solve(session, query.weak, report),
        });
        let mut complete = matches!(best, Choice::Proven(_));
        if complete && every_move {
            complete = root.cheap_moves_first(&mut session, query.weak, &mut report, Root::solve_each).is_ok();
        }
        let mut variation = Vec::new();
        if complete && query.line {
            let best_so_far = root.best_so_far();
            variation.push(best_so_far.choice);
            let next = after(position, best_so_far.choice);
            let known = change_perspective(position, &next, best_so_far.bounds);
            complete =
                extend_variation(&mut session, next, known, query.weak, usize::MAX, &mut variation, &mut |nodes| {
                    report(&root, nodes)
                })
                .is_ok();
        }

        let mut analysis = Analysis { complete, ..summary(&root, session.nodes) };
        analysis.best = Some(match best {
            Choice::Proven(_) => Choice::Proven(root.best_so_far().choice),
            Choice::Estimate(choice) => {
                // The lower bound is a promise about the move that comes with it.
                let reached = root
                    .moves
                    .iter()
                    .find(|root_move| root_move.choice == choice)
                    .map(|root_move| root_move.bounds.lower());
                analysis.bounds = Bounds::new(reached.unwrap_or(analysis.bounds.lower()), analysis.bounds.upper());
                best
            }
        });
        analysis.line = variation;
        analysis
    }
}

fn summary<G: Game>(root: &Root<'_, G>, nodes: u64) -> Analysis<G::Move> {
    let mut analysis = Analysis::bounds_only(root.bounds(), nodes);
    if root.every_move {
        analysis.moves = root.moves.iter().map(|root_move| (root_move.choice, root_move.bounds)).collect();
        analysis.moves.sort_by_key(|&(choice, _)| choice);
    }
    analysis
}

/// Narrows `bounds` to the score of `position`, or to its outcome if `weak`.
pub(super) fn solve_score<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    bounds: &mut Bounds,
    weak: bool,
    report: &mut dyn FnMut(Bounds, u64) -> bool,
) -> Result<(), Stopped> {
    let first = G::Searcher::first_guess(position);
    while let Some(beta) = next_beta(*bounds, first, weak) {
        let so_far = *bounds;
        *bounds = session.null_window_search(position, so_far, beta, &mut |nodes| report(so_far, nodes))?;
    }
    Ok(())
}

/// Adds best moves to `line`, from `position` with its score within `known`, until the game ends
/// or the line has `most` moves.
pub(super) fn extend_variation<G: Game>(
    session: &mut Session<'_, G>,
    mut position: G,
    mut known: Bounds,
    weak: bool,
    max_moves: usize,
    variation: &mut Vec<G::Move>,
    report: Report<'_>,
) -> Result<(), Stopped> {
    while position.ending().is_none() && variation.len() < max_moves {
        let mut root = Root::new(session, &position, known, false);
        let best = if let [only] = root.moves[..] {
            RootMove { bounds: known, ..only } // It is best, so it needs no proof of its own.
        } else {
            root.solve(session, weak, &mut |_, nodes| report(nodes))?;
            root.best_so_far()
        };
        variation.push(best.choice);
        let next = after(&position, best.choice);
        known = change_perspective(&position, &next, best.bounds);
        position = next;
    }
    Ok(())
}
