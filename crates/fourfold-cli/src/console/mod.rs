//! What the command does with its standard streams: buffered output, error reports, progress, Ctrl-C, and the loop
//! that answers a batch.

mod backlog;
pub mod batch;
pub mod fault;
pub mod form;
pub mod interrupt;
pub mod lines;
pub mod output;
pub mod progress;
pub mod status;
pub mod threads;
