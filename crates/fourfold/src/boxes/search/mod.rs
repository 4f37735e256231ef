//! The exact Dots and Boxes search: null-window negamax on the strings-and-coins graph.
//!
//! # The model
//! Each box is a *coin*, and each undrawn line is a string that ties it to a neighbour or to the *ground*
//! beyond the border. A move cuts a string. The search treats a move and the captures that it allows as one step.
//! A graph's value is what the mover *nets* from here on: the mover's further boxes minus the opponent's.
//!
//! # A path through the folders
//! Each folder uses only those before it.
//!
//! 1. `graph` defines the graph, its moves, and the three ways to store it. Start with `graph/mod.rs`.
//! 2. `vectors` makes several moves of one graph at once, one in each SIMD lane. It also drops dominated cuts.
//! 3. `keys` gives graphs of the same shape the same key in the transposition table.
//! 4. `bounds` settles many graphs without a search, by what it costs to keep control.
//! 5. `kernel` is the search itself. `kernel/negamax.rs` can be read straight after `graph`, since the
//!    folders in between only make it faster.
//!
//! Where a proof would take too long, `estimate` judges a position with a neural network. `playouts` is a weaker
//! judge, for the lower levels of play.
//! `docs/boxes-method.md` proves each shortcut.

mod bounds;
pub(super) mod estimate;
mod graph;
mod kernel;
mod keys;
mod playouts;
#[cfg(test)]
mod tests;
mod vectors;

pub(super) use graph::board::{Board, Candidate};
pub(super) use kernel::null_window_search;
pub(super) use kernel::tables::Tables;
pub(super) use playouts::{Successor, tree_search};
