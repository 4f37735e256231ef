//! The part of reading that both games share. An input passes through these stages:
//!
//! 1. `decode` turns bytes into text, and `lines` turns the text into lines of data and JSON documents.
//! 2. `items` takes the captions and titles, and then the lines of one item, which is a game or a board.
//! 3. The game's [`Syntax`] detects the form of the item, and runs the parser for that form.

mod caption;
mod decode;
mod error;
pub(crate) mod items;
pub(crate) mod json;
mod line;
mod lines;
pub(crate) mod link;
pub(crate) mod openspiel;
pub(crate) mod other_game;
mod reader;
pub(crate) mod table;
mod title;
pub(crate) mod tokens;
mod value;

pub(crate) use caption::{Caption, Unit};
pub use error::{ReadError, ReadErrorKind, Remedy};
pub(crate) use items::{Item, Preamble, Syntax};
pub(crate) use line::{BARS, TextLine, is_blank, is_separator};
pub(crate) use lines::{AnyLines, Place};
pub use reader::Reader;
pub(crate) use reader::{AnyReader, Context};
pub(crate) use title::is_title;
pub(crate) use value::Value;

pub(crate) use crate::rules::quoted;
