//! Text as people save and paste it, taken down to lines of data. Each game's notation reads those.

mod decode;
mod error;
mod line;
mod reader;

pub(crate) use crate::rules::quoted;
pub use error::{ReadError, ReadErrorKind, Remedy};
pub(crate) use line::{TextLine, is_blank, is_separator};
pub use reader::Reader;
