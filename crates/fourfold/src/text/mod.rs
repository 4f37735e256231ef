//! Text as people save and paste it, taken down to lines of data and JSON documents. Each game's
//! notation reads those, with the help of the pieces here that both need.

mod caption;
mod decode;
mod error;
mod json;
mod line;
mod lines;
pub(crate) mod link;
pub(crate) mod openspiel;
pub(crate) mod other_game;
mod reader;
mod title;
pub(crate) mod tokens;
mod value;

pub(crate) use caption::{Caption, Unit};
pub use error::{ReadError, ReadErrorKind, Remedy};
pub(crate) use json::Document;
pub(crate) use line::{Block, TextLine, is_blank, is_separator};
pub(crate) use lines::AnyLines;
pub(crate) use reader::AnyReader;
pub use reader::Reader;
pub(crate) use title::{Place, is_title};
pub(crate) use value::Value;

pub(crate) use crate::rules::quoted;
