//! The exact search, on the graph of what is left to decide.
//!
//! `board` takes a position to a `graph`, `key` gives graphs of one shape one key, and `kernel`
//! searches them. Nearly all are `packed`, and have their children cut and keyed in a `batch`.
//! Many of the smallest are settled by what `control` costs on their `skeleton`.
//! `docs/boxes-method.md` explains the method.

mod bounds;
mod estimate;
mod graph;
mod kernel;
mod keys;
#[cfg(test)]
mod tests;
mod vectors;

pub(super) use estimate::{playout, tree_search};
pub(super) use graph::board::Board;
pub(super) use kernel::null_window_search;
pub(super) use kernel::tables::Tables;
