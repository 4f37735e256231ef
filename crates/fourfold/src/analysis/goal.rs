//! How much of a score to prove, and which null-window searches prove it.

use super::session::Session;
use super::{Bounds, Query};
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// How much of a score is wanted.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Only whether it is a win, a draw or a loss.
    Outcome,
    /// The exact score.
    Score,
}

impl Goal {
    pub fn of(query: &Query) -> Self {
        if query.weak { Self::Outcome } else { Self::Score }
    }

    pub fn is_met_by(self, bounds: Bounds) -> bool {
        match self {
            Self::Outcome => bounds.outcome().is_some(),
            Self::Score => bounds.score().is_some(),
        }
    }

    /// The `beta` of the next null-window search, or `None` once `bounds` meet the goal.
    ///
    /// As in MTD(f), the first search is at `guess`, and each later one is at the bound nearest to `guess`. With a
    /// guess of 1 and a score of 3, the searches are at 1, 2, 3 and 4, though a fail-soft result may skip some. This
    /// beats bisection, since each search fills the transposition table for the next.
    pub fn next_beta(self, bounds: Bounds, guess: i32) -> Option<i32> {
        if self.is_met_by(bounds) {
            return None;
        }
        let guess = match self {
            // Only the searches at 0 and at 1 tell outcomes apart.
            Self::Outcome => guess.clamp(0, 1),
            Self::Score => guess,
        };
        Some(guess.clamp(bounds.lower() + 1, bounds.upper()))
    }
}

/// Narrows the `bounds` on the score of `position` until they meet `goal`. `report` is given the bounds and the nodes
/// so far.
pub(super) fn solve_score<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    bounds: &mut Bounds,
    goal: Goal,
    report: &mut dyn FnMut(Bounds, u64) -> bool,
) -> Result<(), Stopped> {
    let guess = G::Searcher::first_guess(position);
    while let Some(beta) = goal.next_beta(*bounds, guess) {
        let so_far = *bounds;
        *bounds = session.null_window_search(position, so_far, beta, &mut |nodes| report(so_far, nodes))?;
    }
    Ok(())
}
