//! What game-playing programs need besides the rules: moves as action numbers, boards as arrays, positions and
//! exact labels to train on, and grades.
//!
//! The Python package and `fourfold match` are built on this crate. It is not a stable interface.

pub mod actions;
pub mod arrays;
pub mod benchmark;
pub mod boxes_arrays;
pub mod grading;
pub mod intervals;
pub mod labels;
pub mod sampling;
