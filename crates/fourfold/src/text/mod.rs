//! The part of reading that both games share. An input passes through these stages:
//!
//! 1. `decode` turns bytes into text, and `lines` turns the text into lines of data and JSON documents.
//! 2. The game takes the lines above an item into a `preamble`. Each is a `caption`, which is used, a `title`, which is
//!    harmless, or a `statement`, which is refused. An *item* is one game or one board.
//! 3. The game's table of formats picks the one `format` that fits the item, and that format parses it.
//!
//! No stage skips what it does not understand: each part of an input is used, known to be harmless, or refused.
//! The other files are helpers for the formats.

pub(crate) mod caption;
mod decode;
mod error;
pub(crate) mod format;
pub(crate) mod json;
mod line;
mod lines;
pub(crate) mod link;
mod notes;
pub(crate) mod openspiel;
pub(crate) mod other_game;
pub(crate) mod preamble;
pub(crate) mod result;
pub(crate) mod statement;
pub(crate) mod table;
pub(crate) mod title;
pub(crate) mod tokens;

pub use error::{ReadError, ReadErrorKind, Remedy};
pub(crate) use line::{BARS, Content, TextLine, is_blank, is_separator};
pub(crate) use lines::{AnyLines, Lines, MOST_LINES, Place, Wait};
pub(crate) use notes::{Notes, Origin};

pub(crate) use crate::rules::quoted;
