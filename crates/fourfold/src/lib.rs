//! Rules, notation and exact solvers for [Connect Four](connect4) and [Dots and Boxes](boxes).
//!
//! Data flows one way. A [`Reader`] and a game's `Notation` turn text into a [`Record`] of legal
//! moves. A [`Solver`] proves [`Bounds`] on the score of a position, reviews a record, or plays.
//!
//! ```
//! use std::ops::ControlFlow;
//! use fourfold::boxes::{Position, Size};
//! use fourfold::{Query, Settings, Solver};
//!
//! let position = Position::new(Size::boxes(3, 3)?);
//! let solver = Solver::new(&Settings::default());
//! let analysis = solver.solve(&position, &Query::default(), |_| ControlFlow::Continue(()))?;
//! assert_eq!(analysis.bounds.score(), Some(-3)); // The first player loses 3-6.
//! # Ok::<(), fourfold::RuleError>(())
//! ```

#![deny(missing_docs)]

mod analysis;
pub mod boxes;
pub mod connect4;
mod game;
mod platform;
mod record;
mod rules;
mod search;
mod text;

pub use analysis::{Analysis, Choice, Detail, Limits, Query, ReviewedMove, Solver, Verdict};
pub use game::Game;
pub use record::Record;
pub use rules::{Ending, Player, RuleError};
pub use search::{Bounds, Level, Outcome, Settings};
pub use text::{ReadError, Reader, Remedy};
