//! What both search kernels stand on: tables, memory, and the means to stop and to share work.

pub(crate) mod abdada;
mod bits;
pub(crate) mod book_file;
mod bounds;
mod searcher;
mod settings;
pub(crate) mod transposition;
pub(crate) mod worker;

pub(crate) use bits::set_bits;
pub use bounds::{Bounds, Outcome};
pub(crate) use searcher::Searcher;
pub use settings::{Level, Settings};
