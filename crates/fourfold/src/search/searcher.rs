//! What a game gives the solver.

use rand_pcg::Pcg64;

use super::worker::{Stopped, Worker};
use super::{Bounds, Level, Settings};
use crate::RuleError;

/// One game's search of positions `P` with moves `M`, and the tables that its threads share.
/// Scores are for the mover.
pub(crate) trait Searcher<P, M>: Send + Sync {
    /// All the scores that one position can come to differ by a multiple of this.
    const SCORE_STEP: i32;
    /// A test calls in other threads once it has searched this many nodes alone, which should take a
    /// few times as long as starting them.
    const SOLO_NODES: u64;

    fn new(settings: &Settings) -> Self;

    /// Refuses a board that the search cannot hold. The methods below are not called for one.
    fn check(position: &P) -> Result<(), RuleError>;

    /// The most stack that an optimised build takes to search this position or a later one.
    fn stack_bytes(position: &P) -> usize;

    /// What is known without a search: the score, if the game is over. Both bounds are scores that
    /// the step allows.
    fn known(&self, position: &P) -> Bounds;

    /// The score to test for first, when nothing else is known.
    fn first_guess(position: &P) -> i32;

    /// Roughly the nodes that it takes to prove the outcome, where the game gives a way to tell.
    fn likely_nodes(_position: &P) -> Option<u64> {
        None
    }

    /// Tests whether the score is at least `beta`, in a game that is not over. A result of `beta`
    /// or more is a lower bound on the score, and a smaller one is an upper bound.
    fn null_window_search(&self, position: &P, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped>;

    /// Some legal moves, those likeliest to reach `beta` first. One of them is a best move.
    fn candidates(&self, position: &P, beta: i32) -> Vec<M>;

    /// Picks one of `moves` without a proof. The top level thinks until `worker` stops it, and the
    /// others do a fixed amount of work, so that a seed repeats their choice.
    fn heuristic_move(position: &P, moves: &[M], level: Level, rng: &mut Pcg64, worker: &mut Worker<'_>) -> M;
}
