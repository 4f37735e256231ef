//! Estimates who wins, where a proof would take too long.
//!
//! - `features` describes a graph to the network, and `network` gives a chance for the graph and for each move.
//! - `matrix` has the network's one hot loop, and `weights` reads its file.
//! - `tree` is a Monte Carlo tree search that the network guides. It solves small graphs exactly.
//! - `lines` runs that search for the lines of a real board.
//! - `examples` makes the data that `workshop train` learns from.
//!
//! The tree calls the exact search, which stores what it proves as usual. No estimate ever enters a transposition
//! table.

#[cfg(feature = "workshop")]
pub(crate) mod examples;
pub(crate) mod features;
mod lines;
pub(crate) mod matrix;
pub(crate) mod network;
#[cfg(test)]
mod tests;
mod tree;
pub(crate) mod weights;

pub(crate) use lines::estimate_lines;
pub(crate) use tree::Tree;
