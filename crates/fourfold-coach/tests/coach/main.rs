//! The coach from outside. The tests share one binary, which is far quicker to build than many.

mod boxes;
mod common;
mod connect4;
mod exercises;
mod puzzles;
mod stopping;
mod story;
mod wording;
