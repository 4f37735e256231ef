//! Rules, notation and exact solvers for [Connect Four](connect4) and [Dots and Boxes](boxes).
//!
//! A position implements [`Game`], which lists and plays its moves. [`solve`] proves its score.
//!
//! ```
//! use fourfold::connect4::{Column, Position, Size};
//! use fourfold::{Game, Player};
//!
//! let mut position = Position::new(Size::STANDARD);
//! for number in [4, 4, 5, 3] {
//!     position.play(Column::new(number)?)?;
//! }
//! assert_eq!((position.to_move(), position.moves().len()), (Player::First, 7));
//! assert_eq!(position, "4453".parse()?);
//! assert_eq!(fourfold::solve(&position)?.to_string(), "loss, score -2, best move 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For more than one question, keep a [`Solver`], which remembers what it has proven. It can also score every
//! move, keep to a time limit, review a [`Record`] of a game, or play at a [`Level`].
//!
//! ```
//! use fourfold::{Query, Solver, boxes};
//!
//! let position = boxes::Position::new("3x3 boxes".parse()?);
//! let analysis = Solver::default().analyse(&position, &Query::default())?;
//! assert_eq!(analysis.bounds.score(), Some(-3)); // The first player loses 3-6.
//! # Ok::<(), fourfold::RuleError>(())
//! ```
//!
//! Positions, records, moves and sizes all implement `FromStr` and `Display`. To read a file or a batch, pass a
//! [`Reader`] to the game's `Notation`. The feature `serde` implements `Serialize` and `Deserialize` for those types, as
//! the same text, and for results. The crate `fourfold-coach` adds reasons, puzzles and pictures.

#![deny(missing_docs)]

mod analysis;
pub mod boxes;
pub mod connect4;
mod game;
mod platform;
mod reader;
mod record;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serialisation;
mod text;

#[doc(hidden)]
pub use analysis::BestMovesFor;
pub use analysis::{Analysis, Choice, Detail, Limits, MoveEstimate, Query, ReviewedMove, Solver, Verdict, solve};
pub use game::Game;
pub use reader::Reader;
pub use record::Record;
pub use rules::{Ending, Player, RuleError, RuleErrorKind};
pub use search::{Bounds, Chance, Estimate, Level, Outcome, Settings};
pub use text::{ReadError, ReadErrorKind, Remedy};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
