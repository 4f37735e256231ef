//! Dots and Boxes: A ([`Player::First`](crate::Player)) and B join dots, and whoever closes a box
//! owns it and moves again.
//!
//! Dots are counted from 1, with x across and y down.

mod heuristic;
mod notation;
mod position;
mod search;
mod searcher;
mod size;

pub use notation::{Naming, Notation};
pub use position::Position;
pub use size::{Line, Size};
