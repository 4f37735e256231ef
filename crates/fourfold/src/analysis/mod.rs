//! The solver's driver: solving, reviewing and playing, written once for both games.
//!
//! Each game's `Searcher` answers one question with a null-window search: is the score at least `beta`? This module
//! turns those answers into exact scores, best moves and reviews. To follow one call, read:
//!
//! - `query` and `result`: what the caller asks, and the `Analysis` that comes back.
//! - `solver` has the entry points, and `answer` the stages of the work.
//! - `root` keeps bounds for each root move, and `goal` picks each `beta` in the manner of MTD(f).
//! - `session` runs each null-window search, alone or with a `team` of threads, until `budget` says that a limit is
//!   reached.
//!
//! For example, `solve` with a best move runs `Solver::solve`, `answer`, `best_move`, `prove_best_move`, `Root::solve`,
//! `Root::search_move` and `Session::null_window_search`, which calls the game's kernel.
//!
//! The other files build on those:
//!
//! - `best_move` falls back on an estimate or a heuristic move when a proof does not finish.
//! - `cheap_first` keeps one hard move from delaying the scores of the easy moves.
//! - `variation` follows best play.
//! - `batch` solves or estimates many positions in parallel.
//! - `opponent` plays at a chosen level.
//! - `review` scores every position of a game, and `verdict` judges each move from those scores.
//! - `chances` estimates the positions of a game that `review` cannot prove.

mod answer;
mod batch;
mod best_move;
mod budget;
mod chances;
mod cheap_first;
mod goal;
mod opponent;
mod query;
mod result;
mod review;
mod root;
mod session;
mod solver;
mod team;
mod variation;
mod verdict;

pub(crate) use budget::Budget;
pub use query::{Detail, Limits, Query};
pub use result::{Analysis, Choice};
pub use review::BestMovesFor;
pub(crate) use session::Session;
pub use solver::{Solver, solve};
pub use verdict::{MoveEstimate, ReviewedMove, Verdict};

use crate::search::{Bounds, Chance, Estimate, Level, Outcome, Settings};
