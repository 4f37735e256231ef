//! Boards, moves and scores as words, pictures and JSON, for every front end of fourfold. It does no input or output.
//!
//! This crate changes with those front ends, and is not a stable interface. The stable libraries are `fourfold` and
//! `fourfold-coach`.
//!
//! Three traits let a front end be written once for both games. [`Describe`] and [`Draw`] belong to a game's position,
//! and [`GameNotation`] to the way in which the user writes its moves.

pub mod cells;
mod describe;
pub mod english;
mod figure;
pub mod json;
mod notation;
pub mod pictures;
pub mod ratings;
pub mod scores;
pub mod show;
pub mod style;

pub use describe::{Describe, Margin};
pub use figure::{Figure, Mark};
pub use notation::GameNotation;
pub use pictures::Draw;
