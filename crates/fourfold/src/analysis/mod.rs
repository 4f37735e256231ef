//! Solving, reviewing and playing, written once for both games.

mod batch;
mod best_move;
mod budget;
mod cheap_first;
mod opponent;
mod query;
mod result;
mod review;
mod root;
mod session;
mod solver;
mod verdict;

pub use query::{Detail, Limits, Query};
pub use result::{Analysis, Choice};
pub use solver::{Solver, solve};
pub use verdict::{ReviewedMove, Verdict};

use crate::search::{Bounds, Level, Outcome, Settings};
