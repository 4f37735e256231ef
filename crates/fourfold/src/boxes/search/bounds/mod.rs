//! Bounds that settle a small graph without a search.
//!
//! `control` explains and computes the cost of keeping control. `skeleton` stores those costs in a table of
//! their own.

mod accumulator;
pub(super) mod control;
pub(super) mod skeleton;
