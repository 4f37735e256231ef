//! What the `fourfold` command does with its standard streams: buffered output, error reports, Ctrl-C, and the
//! loops that answer a batch.
//!
//! This code runs once for each input of a batch, so this crate is optimised. The command's own crate is not, which
//! shortens the build. This crate is not a stable interface.

mod backlog;
pub mod batch;
pub mod fault;
pub mod interrupt;
pub mod output;
pub mod status;
pub mod tasks;
pub mod threads;
