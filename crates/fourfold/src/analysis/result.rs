//! What a solver reports about a position.

use std::fmt;

use super::Bounds;

/// A recommended move, and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<M> {
    /// No move does better. After a weak query: no move has a better outcome.
    Proven(M),
    /// The search stopped first, and this move is a heuristic one.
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
pub struct Analysis<M> {
    /// The score under perfect play.
    pub bounds: Bounds,
    /// A move that scores at least the lower bound. It is `None` if the game is over, if only the
    /// score was asked for, and in reports of progress.
    pub best: Option<Choice<M>>,
    /// Every legal move with its score, in ascending order, if that was asked for.
    pub moves: Vec<(M, Bounds)>,
    /// Best play for both sides from here, if that was asked for, as far as it was proven.
    pub line: Vec<M>,
    /// Whether all that was asked for is proven.
    pub complete: bool,
    /// The number of positions expanded.
    pub nodes: u64,
}

impl<M> Analysis<M> {
    /// Bounds alone, of work that is not complete.
    pub(super) fn bounds_only(bounds: Bounds, nodes: u64) -> Self {
        Self { bounds, best: None, moves: Vec::new(), line: Vec::new(), complete: false, nodes }
    }
}

impl<M: fmt::Display> fmt::Display for Analysis<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bounds.outcome() {
            Some(outcome) => write!(f, "{outcome}, score {}", self.bounds)?,
            None => write!(f, "not proven, score {}", self.bounds)?,
        }
        self.best.as_ref().map_or(Ok(()), |best| write!(f, ", best move {best}"))
    }
}
