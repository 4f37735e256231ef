//! Text as people save and paste it, taken down to lines of data. Each game's notation reads those.

mod decode;
mod error;
mod line;
mod reader;

pub use error::{ReadError, Remedy};
pub(crate) use line::{TextLine, is_blank, is_separator, quoted};
pub use reader::Reader;
