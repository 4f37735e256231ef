//! Bounds that settle a small graph without a search.
//!
//! `control` explains the cost of keeping control, and turns it into bounds. `accumulator` computes those costs,
//! and `skeleton` stores them in a table of their own.

mod accumulator;
pub(super) mod control;
pub(super) mod skeleton;
