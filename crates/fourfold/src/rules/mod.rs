//! The basic types that every other module uses: players, endings and rule errors.

mod error;
pub(crate) mod grid_size;
mod player;
mod wording;

pub use error::{RuleError, RuleErrorKind};
pub use player::{Ending, Player};
pub(crate) use wording::{dimensions, quoted};
