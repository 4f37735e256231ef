//! What a solver reports about a position.

use std::fmt;

use super::{Bounds, Estimate};

/// A recommended move, and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Choice<M> {
    /// No move has a better score or, if the query was weak, a better outcome.
    Proven(M),
    /// A heuristic choice, which is not proven to be best.
    Estimate(M),
}

impl<M: Copy> Choice<M> {
    /// The move, proven or not.
    pub fn get(self) -> M {
        match self {
            Self::Proven(choice) | Self::Estimate(choice) => choice,
        }
    }
}

impl<M: fmt::Display> fmt::Display for Choice<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Proven(choice) => choice.fmt(f),
            Self::Estimate(choice) => write!(f, "{choice} (an estimate)"),
        }
    }
}

/// What is proven about a position. All scores are for the player to move in it.
///
/// It prints as `loss, score -2, best move 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound(deserialize = "M: Copy + PartialEq + serde::Deserialize<'de>")))]
pub struct Analysis<M> {
    /// The score under perfect play.
    pub bounds: Bounds,
    /// A move that scores at least the lower bound. It is `None` if the game is over, if only the
    /// score was asked for, and in reports of progress.
    pub best: Option<Choice<M>>,
    /// Every legal move in ascending order, each with its score. It is empty unless the query asked for every move.
    pub moves: Vec<(M, Bounds)>,
    /// The principal variation, as far as it was proven. It is empty unless the query asked for it.
    pub line: Vec<M>,
    /// The estimated chances, if a limit left the outcome of the position or of one of its `moves` unproven. It is
    /// `None` in Connect Four, and if only the score was asked for. Progress reports include the estimate as soon as
    /// the search has made one.
    pub estimate: Option<Estimate<M>>,
    /// Whether everything that the query asked for is proven.
    pub complete: bool,
    /// The number of positions expanded.
    pub nodes: u64,
}

impl<M> Analysis<M> {
    /// An incomplete analysis, with bounds but no moves.
    pub(super) fn bounds_only(bounds: Bounds, nodes: u64) -> Self {
        Self { bounds, best: None, moves: Vec::new(), line: Vec::new(), estimate: None, complete: false, nodes }
    }
}

impl<M: fmt::Display> fmt::Display for Analysis<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bounds.outcome() {
            Some(outcome) => write!(f, "{outcome}, score {}", self.bounds)?,
            None => write!(f, "not proven, score {}", self.bounds)?,
        }
        if let Some(best) = &self.best {
            write!(f, ", best move {best}")?;
        }
        Ok(())
    }
}
