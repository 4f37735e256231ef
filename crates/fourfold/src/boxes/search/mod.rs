//! The exact search, on the graph of what is left to decide.
//!
//! `board` takes a position to a `graph`, `key` gives graphs of one shape one key, and
//! `kernel` searches them. `docs/boxes-method.md` explains the method.

mod board;
mod dispatch;
mod estimate;
mod graph;
mod huge;
mod kernel;
mod key;
#[cfg(test)]
mod key_tests;
mod large;
mod order;
mod small;
#[cfg(test)]
mod tests;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod vector;

pub(super) use board::Board;
pub(super) use estimate::{playout, tree_search};
pub(super) use kernel::{Tables, test};
