//! The interface between the solver and one game's search.

use rand_pcg::Pcg64;

use super::worker::{Stopped, Worker};
use super::{Bounds, Estimate, Level, Settings};
use crate::RuleError;

/// The search of one game, with positions `P` and moves `M`. It owns the tables that its threads share. Every
/// score is from the point of view of the player to move.
pub(crate) trait Searcher<P, M>: Send + Sync {
    /// The possible scores of one position differ by multiples of this.
    const SCORE_STEP: i32;
    /// A search starts more threads only after this many nodes. That should take a few times as long as
    /// starting a thread.
    const SOLO_NODES: u64;

    fn new(settings: &Settings) -> Self;

    /// Refuses a board that is too large or too small to search. The methods below are never called with such
    /// a board.
    fn check(position: &P) -> Result<(), RuleError>;

    /// The most stack that an optimised build takes to search this position or a later one.
    fn stack_bytes(position: &P) -> usize;

    /// The bounds that are known without a search. If the game is over, they give its score. Both bounds
    /// respect `SCORE_STEP`.
    fn known(&self, position: &P) -> Bounds;

    /// The `beta` of the first null-window search, when nothing else is known.
    fn first_guess(position: &P) -> i32;

    /// Roughly how many nodes it takes to prove who wins. This decides how much time an estimate gets.
    fn likely_nodes(_position: &P) -> u64 {
        0
    }

    /// Whether `estimate` gives anything.
    fn has_estimates() -> bool {
        false
    }

    /// Estimates the chance after each of `moves`, if the game has a way to. It thinks until `worker` stops it or it
    /// has nothing more to learn. Unless `every_move` is set, it may stop once it is sure of the best move.
    fn estimate(
        &self,
        _position: &P,
        _moves: &[M],
        _every_move: bool,
        _worker: &mut Worker<'_>,
    ) -> Option<Estimate<M>> {
        None
    }

    /// Finds out whether the score is at least `beta`, in a game that is not over. The search is fail-soft: a
    /// result of `beta` or more is a lower bound on the score, and a smaller result is an upper bound.
    fn null_window_search(&self, position: &P, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped>;

    /// Legal moves that include at least one best move, with those likeliest to reach `beta` first.
    fn candidates(&self, position: &P, beta: i32) -> Vec<M>;

    /// Picks one of `moves` with neither a proof nor an estimate. The top level may think until `worker` stops it,
    /// and the others do a fixed amount of work, so that a seed repeats their choice.
    fn heuristic_move(position: &P, moves: &[M], level: Level, rng: &mut Pcg64, worker: &mut Worker<'_>) -> M;
}
