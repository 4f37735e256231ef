//! Connect Four: Red ([`Player::First`](crate::Player)) and Blue drop discs to get four in a row.

mod book;
mod cheat;
mod claimeven;
mod column;
mod flat;
mod grid;
mod grid_fours;
mod heuristic;
mod key;
mod notation;
mod plan;
mod position;
mod search;
mod searcher;
mod threats;

#[cfg(feature = "supplied-book")]
#[doc(hidden)]
pub use book::supplied::supply_book;
pub use claimeven::Claimeven;
pub use column::Column;
pub use grid::Grid;
pub(crate) use notation::BatchState;
pub use notation::{Notation, Order, Symbol, Symbols};
pub use plan::Plan;
pub use position::Position;
pub use threats::Cell;

pub use crate::rules::grid_size::Size;

/// What the programs that compute the book and the move order need. Not a stable interface.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod workshop {
    pub use super::book::{BUILT_IN_BOOK, book_key, book_position, decode_book, encode_book, twelve};
    pub use super::search::{FEATURES, FULL_TERMS, TERMS, Weights, nodes_to_solve, weights_for};
}
