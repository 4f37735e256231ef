//! The source of text that both games' notations read from.

use std::fmt;
use std::io::Read;

use crate::text::{Lines, Notes, Origin};
use crate::{ReadError, ReadErrorKind, Remedy, boxes, connect4};

/// A source of text for a game's `Notation` to read.
///
/// A reader accepts UTF-8, or UTF-16 with a byte-order mark, with any line endings. It skips blank lines, `#` comments
/// and Markdown code fences. One input (a game or a board) may be up to 1 MiB and 10,000 lines long, or 32 MiB if it is
/// JSON. The source is read only as needed and earlier lines are discarded, so a batch can be of any length.
pub struct Reader<R: ?Sized> {
    pub(crate) notes: Notes,
    pub(crate) origin: Origin,
    pub(crate) connect4: connect4::BatchState,
    pub(crate) boxes: boxes::BatchState,
    pub(crate) lines: Lines<R>,
}

/// Any `Reader` coerces to this type, as long as the source stays the last field of each struct that holds it.
pub(crate) type AnyReader<'a> = Reader<dyn Read + 'a>;

impl<R: ?Sized> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.number()).finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Creates a reader. It buffers internally, so `source` does not need a `BufReader`.
    pub fn new(source: R) -> Self {
        Self {
            notes: Notes::default(),
            origin: Origin { number: 1, text: String::new() },
            connect4: connect4::BatchState::default(),
            boxes: boxes::BatchState::default(),
            lines: Lines::new(source),
        }
    }
}

impl<R: Read + ?Sized> Reader<R> {
    /// Returns and clears the notes collected since the last call. A note is a warning to show to the user, for example
    /// that a title line was skipped or that the input is ambiguous.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.notes.take().into_iter().map(|(note, _)| note).collect()
    }

    /// Like [`take_notes`](Self::take_notes), but pairs each note with the setting, if any, that would select the other
    /// interpretation of the input.
    pub fn take_notes_with_remedies(&mut self) -> Vec<(String, Option<Remedy>)> {
        self.notes.take()
    }

    /// Returns the number and the text of the line on which the last input began. In a Connect Four batch, the text is
    /// the move list or the board as a single word, reformatted if necessary.
    pub fn origin(&self) -> (usize, &str) {
        (self.origin.number, &self.origin.text)
    }

    /// Creates an error that points at the last input. Use it when the input is valid but your program cannot accept
    /// it, for example because the board is too large. Its kind is [`ReadErrorKind::Unsuitable`].
    pub fn refuse(&self, message: &str) -> ReadError {
        let Origin { number, text } = &self.origin;
        ReadError::new(*number, text, 0..text.len(), message.to_owned()).of_kind(ReadErrorKind::Unsuitable)
    }
}
