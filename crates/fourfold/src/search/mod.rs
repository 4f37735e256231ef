//! The parts that the two games' searches share.
//!
//! - `searcher` is the trait through which the solver drives a game's search.
//! - `bounds` holds what a search has proven about a score, and `estimate` what it only believes.
//! - `transposition` has the transposition tables.
//! - `worker` counts one thread's nodes and lets the solver stop it, and `abdada` spreads a search over
//!   threads.
//! - `book_file` is the file format of the opening books.

pub(crate) mod abdada;
mod bits;
pub(crate) mod book_file;
mod bounds;
mod estimate;
mod searcher;
mod settings;
pub(crate) mod transposition;
pub(crate) mod worker;

pub(crate) use bits::{SCRAMBLER, set_bits};
pub use bounds::{Bounds, Outcome};
pub use estimate::{Chance, Estimate};
pub(crate) use searcher::Searcher;
pub use settings::{Level, Settings};
