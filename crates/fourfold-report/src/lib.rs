//! Results as words, pictures and JSON, for every front end of fourfold. It does no input or output.
//!
//! This crate changes with those front ends, and is no stable interface. That is `fourfold`.
//!
//! Each concern is a trait that both games' `Notation` implement, in a module that uses only those
//! above it in this list: [`format`](mod@format), [`words`], [`pictures`], [`reasons`], [`json`],
//! [`show`], [`answers`].

pub mod answers;
pub mod format;
pub mod json;
pub mod pictures;
pub mod reasons;
pub mod review;
pub mod show;
pub mod solve;
pub mod story;
pub mod style;
pub mod words;
