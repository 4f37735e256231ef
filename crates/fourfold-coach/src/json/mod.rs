//! The JSON that scripts rely on. The types here are its schema, so fields may be added but never changed or removed.
//!
//! [`Review`](crate::Review), [`Solution`](crate::Solution) and [`Puzzle`](crate::Puzzle) implement `Serialize`, and
//! have a method `to_json`. This module is only for a program that embeds a move's rating in JSON of its own.

mod plan;
mod puzzle;
mod review;
mod solution;

pub use review::Rating;

/// The schemas, from which the JavaScript package's declarations are made.
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub type Schemas = (solution::Solution, review::Review, puzzle::Puzzle);
