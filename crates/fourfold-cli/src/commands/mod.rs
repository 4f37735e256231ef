//! One module for each command that people run on a position or an answer.

pub mod check;
pub mod judge;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod serve;
pub mod show;
pub mod solve;
pub mod tasks;
pub mod validate;
