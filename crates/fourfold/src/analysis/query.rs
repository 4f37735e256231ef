//! What a solver is asked.
//!
//! Start from `default()` and set the fields that you need.

use std::time::Duration;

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
