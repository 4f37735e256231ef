//! What a solver is asked.

use std::time::Duration;

use crate::platform::threads::cores;

/// The time, nodes and threads that one call may use. The default is one thread and no limit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How long the call may take.
    pub time: Option<Duration>,
    /// Roughly how many nodes the call may search.
    pub nodes: Option<u64>,
    /// How many threads search. 0 counts as 1.
    pub threads: usize,
}

impl Limits {
    /// Returns these limits with a new [`time`](Self::time) limit.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Returns these limits with a new limit on [`nodes`](Self::nodes).
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Returns these limits with a new number of [`threads`](Self::threads).
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Returns these limits with one thread for each core.
    #[must_use]
    pub fn with_all_cores(self) -> Self {
        self.with_threads(cores())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, nodes: None, threads: 1 }
    }
}

/// How much to find out about a position's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The score alone, which is the fastest.
    Score,
    /// The score and a best move.
    #[default]
    BestMove,
    /// The score of every legal move as well.
    EveryMove,
}

/// What to prove about a position. The default is its exact score and a best move, with no limit.
///
/// ```
/// use std::time::Duration;
/// use fourfold::{Detail, Limits, Query, Solver, connect4};
///
/// let limits = Limits::default().with_time(Duration::from_secs(60)).with_all_cores();
/// let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits);
/// let analysis = Solver::default().analyse(&"112233".parse::<connect4::Position>()?, &query)?;
/// assert_eq!(analysis.moves[3].1.score(), Some(18));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Which moves to report on.
    pub detail: Detail,
    /// Whether to solve weakly: prove only win, draw or loss, and not the exact score.
    pub weak: bool,
    /// Whether to find the principal variation too: best play for both sides to the end of the game.
    pub line: bool,
    /// When to stop.
    pub limits: Limits,
}

impl Query {
    /// Returns this query with a new [`detail`](Self::detail).
    #[must_use]
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Returns this query with [`weak`](Self::weak) turned on or off.
    #[must_use]
    pub fn with_weak(self, weak: bool) -> Self {
        Self { weak, ..self }
    }

    /// Returns this query with [`line`](Self::line) turned on or off.
    #[must_use]
    pub fn with_line(self, line: bool) -> Self {
        Self { line, ..self }
    }

    /// Returns this query with new [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}
