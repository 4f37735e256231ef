//! What a solver is asked.

use std::time::Duration;

use crate::platform::threads::cores;

/// How much one call may use. The default is one thread and no limit.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How long the call may take.
    pub time: Option<Duration>,
    /// About how many nodes it may search.
    pub nodes: Option<u64>,
    /// How many threads search. 0 counts as 1.
    pub threads: usize,
}

impl Limits {
    /// The same, with this limit on [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, with this limit on [`nodes`](Self::nodes).
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// The same, on so many [`threads`](Self::threads).
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The same, with a thread for each core.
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
    /// Stop at the outcome, and leave the margin open.
    pub weak: bool,
    /// Go on to find the line of best play to the end of the game.
    pub line: bool,
    /// When to stop.
    pub limits: Limits,
}

impl Query {
    /// The same, with this [`detail`](Self::detail).
    #[must_use]
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// The same, with this [`weak`](Self::weak).
    #[must_use]
    pub fn with_weak(self, weak: bool) -> Self {
        Self { weak, ..self }
    }

    /// The same, with this [`line`](Self::line).
    #[must_use]
    pub fn with_line(self, line: bool) -> Self {
        Self { line, ..self }
    }

    /// The same, with this [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}
