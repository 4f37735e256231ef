//! The solver, and its answer to a query.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::best_move::{best_move, prove_or_estimate};
use super::root::{Root, RootMove, change_perspective, next_beta};
use super::session::{Report, Session};
use super::{Analysis, Bounds, Choice, Detail, Query, Settings};
use crate::game::after;
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::search::worker::Stopped;
use crate::{Game, RuleError};

/// Finds the exact score of a position and a best move, however long that takes.
///
/// For limits, more detail or many positions, keep a [`Solver`].
///
/// # Errors
/// If [`Solver::check`] refuses the board.
pub fn solve<G: Game>(position: &G) -> Result<Analysis<G::Move>, RuleError> {
    Solver::default().analyse(position, &Query::default())
}

/// Proves the scores of one game's positions.
///
/// A solver keeps its transposition table from one call to the next, and threads can share one solver. For Connect
/// Four the table holds one board size at a time, so use a solver for each size, or group the positions by size.
///
/// No search takes more than 64 KiB of its caller's stack. A search that needs more moves to a thread of its own.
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
    /// Creates a solver. Its tables take up no memory until a search uses them.
    pub fn new(settings: &Settings) -> Self {
        Self { searcher: G::Searcher::new(settings), lifetime_nodes: AtomicU64::new(0) }
    }

    /// Checks that the solver supports the board's size. It supports every Dots and Boxes board, and Connect Four
    /// boards from 4x4 up where width x (height + 1) is at most 128.
    ///
    /// # Errors
    /// For any other size.
    pub fn check(&self, position: &G) -> Result<(), RuleError> {
        G::Searcher::check(position)
    }

    /// Proves what `query` asks, or as much of it as its limits allow.
    ///
    /// # Errors
    /// If [`check`](Self::check) refuses the board.
    pub fn analyse(&self, position: &G, query: &Query) -> Result<Analysis<G::Move>, RuleError> {
        self.solve(position, query, |_| ControlFlow::Continue(()))
    }

    /// Does the same work as [`analyse`](Self::analyse), and reports its progress.
    ///
    /// `progress` is called on this thread about every 10 ms with what is proven so far, and can
    /// stop the search.
    ///
    /// # Errors
    /// If [`check`](Self::check) refuses the board.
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

    /// The body of `solve`. The current thread must have enough stack for the search.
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
            let proof = prove_or_estimate(&mut session, &mut root, rng, &mut report, |root, session, report| {
                root.cheap_moves_first(session, query.weak, report, Root::solve_each)
            });
            complete = proof.is_ok();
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
                // `Analysis` promises that `best` scores at least the lower bound, so use this move's own bound.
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
    let mut analysis = Analysis { estimate: root.corrected_estimate(), ..Analysis::bounds_only(root.bounds(), nodes) };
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

/// Appends best play from `position` to `variation`, until the game ends or the variation has `max_moves` moves.
/// `known` holds the bounds already proven for `position`.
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
            RootMove { bounds: known, ..only } // The only candidate is best without a search.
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
