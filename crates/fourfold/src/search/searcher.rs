//! What a game gives the solver.

use rand_pcg::Pcg64;

use super::{Bounds, Level, Settings};
use crate::RuleError;
use crate::search::worker::{Stopped, Worker};

/// The private half of [`Game`](crate::Game), for moves of type `M`. Scores are for the mover.
#[doc(hidden)]
pub trait Searchable<M> {
    /// The tables that searches share.
    type Engine: Send + Sync;
    /// All the scores that one position can come to differ by a multiple of this.
    const SCORE_STEP: i32;

    fn engine(settings: &Settings) -> Self::Engine;

    /// Refuses a board that the search cannot hold. The methods below are not called for one.
    fn check_size(&self) -> Result<(), RuleError>;

    /// What is known without a search: the score, if the game is over. Both bounds are scores that
    /// the step allows.
    fn known(&self, engine: &Self::Engine) -> Bounds;

    /// The score to test for first, when nothing else is known.
    fn first_guess(&self) -> i32;

    /// Tests whether the score is at least `beta`, in a game that is not over. A result of `beta`
    /// or more is a lower bound on the score, and a smaller one is an upper bound.
    fn test(&self, engine: &Self::Engine, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped>;

    /// Some legal moves, those likeliest to reach `beta` first. One of them is a best move.
    fn candidates(&self, engine: &Self::Engine, beta: i32) -> Vec<M>;

    /// Picks one of `moves` by judgement. The top level thinks until `worker` stops it, and the
    /// others do a fixed amount of work, so that a seed repeats their choice.
    fn heuristic_move(
        &self,
        engine: &Self::Engine,
        moves: &[M],
        level: Level,
        rng: &mut Pcg64,
        worker: &mut Worker<'_>,
    ) -> M;
}
