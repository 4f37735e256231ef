//! Results as words, pictures and JSON, for every front end of fourfold. It does no input or output.
//!
//! This crate changes with those front ends, and is not a stable interface. The stable library is `fourfold`.
//!
//! Each concern is a trait that both games' `Notation` types implement. Each of these modules uses only the modules
//! before it: [`format`](mod@format), [`words`], [`pictures`], [`reasons`], [`json`], [`show`], [`answers`].

pub mod answers;
pub mod estimates;
pub mod format;
pub mod json;
pub mod pictures;
pub mod puzzles;
pub mod reasons;
pub mod review;
pub mod sheet;
pub mod show;
pub mod solve;
pub mod story;
pub mod style;
pub mod words;
