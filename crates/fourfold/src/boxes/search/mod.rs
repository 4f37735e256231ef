//! The exact search, on the graph of what is left to decide.
//!
//! `board` takes a position to a `graph`, `key` gives graphs of one shape one key, and `kernel`
//! searches them. Nearly all are `packed`, and have their children cut and keyed in a `batch`.
//! Many of the smallest are settled by what `control` costs on their `skeleton`.
//! `docs/boxes-method.md` explains the method.

mod batch;
mod batch_key;
mod board;
mod brood;
mod children;
mod control;
mod cuts;
mod dispatch;
mod encodings;
mod estimate;
mod graph;
mod hopeful;
mod huge;
mod kernel;
mod key;
#[cfg(test)]
mod key_tests;
mod large;
mod order;
mod packed;
mod packed_children;
mod pool;
#[cfg(test)]
mod shortcut_tests;
mod skeleton;
mod tables;
#[cfg(test)]
mod tests;

pub(super) use board::Board;
pub(super) use estimate::{playout, tree_search};
pub(super) use kernel::test;
pub(super) use tables::Tables;
