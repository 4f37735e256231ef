//! Dots and Boxes: A ([`Player::First`](crate::Player)) and B join dots, and whoever closes a box
//! owns it and moves again.
//!
//! Dots are counted from 1, with x across and y down.

mod book;
#[doc(hidden)] // For fourfold's other crates. It is not a stable interface.
pub mod chains;
mod heuristic;
mod notation;
mod position;
mod search;
mod searcher;
mod size;
#[doc(hidden)] // For fourfold's other crates. It is not a stable interface.
pub mod symmetry;

#[cfg(feature = "supplied-book")]
#[doc(hidden)]
pub use book::supply_book;
pub use notation::{Naming, Notation};
pub use position::Position;
pub use size::{Line, Size};

/// What the program that computes the book needs. Not a stable interface.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod workshop {
    pub use super::book::{LONGEST_SIDE, book_key, decode_book, encode_book};
}
