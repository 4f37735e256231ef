//! What the `fourfold` command does with its standard streams: buffered output, error reports, Ctrl-C, and the
//! loops that answer a batch.
//!
//! These run once for each input of a batch, so they are optimised. The command above them is not, which
//! shortens the build. This crate is not a stable interface.

mod backlog;
pub mod batch;
pub mod fault;
pub mod interrupt;
pub mod output;
pub mod status;
pub mod tasks;
