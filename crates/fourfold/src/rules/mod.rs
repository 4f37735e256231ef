//! The few types that every layer speaks in.

mod error;
pub(crate) mod grid_size;
mod player;

pub use error::RuleError;
pub use player::{Ending, Player};
