//! Rules, notation and exact solvers for [Connect Four](connect4) and [Dots and Boxes](boxes).
//!
//! ```
//! let position: fourfold::connect4::Position = "4453".parse()?;
//! let analysis = fourfold::solve(&position)?;
//! assert_eq!(analysis.to_string(), "loss, score -2, best move 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Positions, records, moves and sizes all parse from text, and print as text that parses. For
//! files and batches, a [`Reader`] and a game's `Notation` give a [`Record`] of legal moves. A
//! [`Solver`] proves [`Bounds`] on the score of a position or of many, reviews a record, or plays.
//!
//! ```
//! use fourfold::{Query, Solver, boxes};
//!
//! let position = boxes::Position::new("3x3 boxes".parse()?);
//! let analysis = Solver::default().analyse(&position, &Query::default())?;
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

pub use analysis::{Analysis, Choice, Detail, Limits, Query, ReviewedMove, Solver, Verdict, solve};
pub use game::Game;
pub use record::Record;
pub use rules::{Ending, Player, RuleError, RuleErrorKind};
pub use search::{Bounds, Level, Outcome, Settings};
pub use text::{ReadError, ReadErrorKind, Reader, Remedy};
