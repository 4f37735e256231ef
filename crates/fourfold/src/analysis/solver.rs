//! The solver, and the ways to ask it about one position.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;

use super::answer::answer;
use super::{Analysis, Query, Settings};
use crate::platform::threads::with_stack;
use crate::search::Searcher;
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
    /// The nodes of all its calls so far.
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
        let stack_bytes = G::Searcher::stack_bytes(position);
        Ok(with_stack(stack_bytes, listen, |progress| answer(self, position, query, progress)))
    }
}
