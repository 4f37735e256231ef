//! Dots and Boxes: A ([`Player::First`](crate::Player)) and B join dots, and whoever closes a box
//! owns it and moves again.
//!
//! Dots are counted from 1, with x across and y down.

mod book;
mod chains;
mod control;
mod heuristic;
mod key;
mod notation;
mod position;
mod search;
mod searcher;
mod size;
mod symmetry;

pub use chains::{Chain, Square};
pub(crate) use notation::BatchState;
pub use notation::{Naming, Notation};
pub use position::Position;
pub use size::{Line, Size};
#[cfg(feature = "supplied-book")]
#[doc(hidden)]
pub use {book::supply_book, search::estimate::weights::supply_weights};

/// What the programs that compute the book and train the network need. Not a stable interface.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod workshop {
    pub use super::book::{LONGEST_SIDE, book_key, decode_book, encode_book};
    pub use super::search::estimate::examples::{Example, Label, Labeller, Recipe};
    pub use super::search::estimate::features::{Features, MoveFeatures};
    pub use super::search::estimate::matrix::*;
    pub use super::search::estimate::network::{THRESHOLDS, apply_dense, embed, normalised, relu, summary_scale};
    pub use super::search::estimate::weights::{Dense, Head, Layer, Weights};
}
